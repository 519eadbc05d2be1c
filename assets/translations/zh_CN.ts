<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Account</name>
    <message>
        <source>{verb}: {count}</source>
        <translatorcomment>This whole file was translated by a language model. No native speaker has reviewed it.</translatorcomment>
        <translation>{verb}：{count}</translation>
    </message>
    <message>
        <source>In {app}</source>
        <translation>在 {app} 中</translation>
    </message>
    <message>
        <source>Cannot be undone</source>
        <translation>无法撤销</translation>
    </message>
</context>
<context>
    <name>Action</name>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Add rows to</source>
        <translation>添加行到</translation>
    </message>
    <message>
        <source>Add the line</source>
        <translation>添加一行</translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>追加到</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>添加附件</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>截取</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Make folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Notify</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Operate</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>按下</translation>
    </message>
    <message>
        <source>Put</source>
        <translation>放入</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation>切换到</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Unzip</source>
        <translation>解压</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Zip into</source>
        <translation>压缩为</translation>
    </message>
    <message>
        <source>{what} in {app}</source>
        <translation>在 {app} 中{what}</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>Or choose “Private desktop” under the prompt, and ask again.</source>
        <translation>也可以在输入框下方选择“独立桌面”，然后重新提出请求。</translation>
    </message>
    <message>
        <source>Open settings</source>
        <translation>打开设置</translation>
    </message>
    <message>
        <source>Check this computer</source>
        <translation>检查本机</translation>
    </message>
    <message>
        <source>Open models</source>
        <translation>查看模型</translation>
    </message>
    <message>
        <source>Open memory</source>
        <translation>查看记忆</translation>
    </message>
    <message>
        <source>Open secrets</source>
        <translation>查看密码</translation>
    </message>
    <message>
        <source>Open permissions</source>
        <translation>查看权限</translation>
    </message>
    <message>
        <source>Open skills</source>
        <translation>查看技能</translation>
    </message>
    <message>
        <source>Open jobs</source>
        <translation>查看任务</translation>
    </message>
    <message>
        <source>Open history</source>
        <translation>查看历史</translation>
    </message>
    <message>
        <source>Get a model</source>
        <translation>获取模型</translation>
    </message>
</context>
<context>
    <name>Afterwards</name>
    <message>
        <source>Undo the rest</source>
        <translation>撤销其余更改</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Save as skill</source>
        <translation>保存为技能</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>定时</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Good result</source>
        <translation>结果满意</translation>
    </message>
    <message>
        <source>Bad result</source>
        <translation>结果不满意</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saved the skill {name}.</source>
        <translation>已保存技能 {name}。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>AllRules</name>
    <message>
        <source>Search rules</source>
        <translation>搜索规则</translation>
    </message>
    <message>
        <source>No rule fits. Try fewer words.</source>
        <translation>没有匹配的规则，试试减少关键词。</translation>
    </message>
    <message>
        <source>Trust a folder</source>
        <translation>信任文件夹</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Without a rule, a skill may read in your home folder, and asks before any change. The narrowest rule wins, and the strictest wins a tie. Trusting a folder does not lift a skill&apos;s deny. An MCP client must ask for anything that no rule of its own allows.</source>
        <translation>没有规则时，技能可以读取主文件夹中的内容，但更改前都会先询问。范围最小的规则优先；范围相同时，以最严格的为准。信任文件夹不会解除对某个技能的“拒绝”规则。MCP 客户端要做其自身规则未允许的事，都必须先询问。</translation>
    </message>
    <message>
        <source>Every change asks first</source>
        <translation>每次更改都会先询问</translation>
    </message>
    <message>
        <source>Trust a folder to be asked less there, or add a rule that keeps a folder or an app closed.</source>
        <translation>信任某个文件夹可减少询问，也可以添加规则，禁止访问某个文件夹或应用。</translation>
    </message>
</context>
<context>
    <name>Argument</name>
    <message>
        <source>Choose: {name}</source>
        <translation>选择：{name}</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Source: {name}</source>
        <translation>来源：{name}</translation>
    </message>
    <message>
        <source>Fill in “{name}”.</source>
        <translation>请填写“{name}”。</translation>
    </message>
    <message>
        <source>Fill in “{name}”, or remove it.</source>
        <translation>请填写“{name}”，或将其移除。</translation>
    </message>
    <message>
        <source>“{name}” takes a whole number, from 1 up.</source>
        <translation>“{name}”须为不小于 1 的整数。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Such as: 30 days</source>
        <translation>例如：30 days</translation>
    </message>
    <message>
        <source>Such as: 10 MB</source>
        <translation>例如：10 MB</translation>
    </message>
    <message>
        <source>Such as: pdf</source>
        <translation>例如：pdf</translation>
    </message>
    <message>
        <source>Such as: last month</source>
        <translation>例如：last month</translation>
    </message>
</context>
<context>
    <name>Backend</name>
    <message>
        <source>Desktop Agent could not load: {error}. Start it again, or else install it again.</source>
        <translation>Desktop Agent 无法加载：{error}。请重新启动；若仍不行，请重新安装。</translation>
    </message>
    <message>
        <source>{error}. Check the file and the free space, then try again.</source>
        <translation>{error}。请检查文件和剩余空间，然后重试。</translation>
    </message>
    <message>
        <source>This is a bug; please report it: {0}</source>
        <translation>程序出错了，请向我们反馈：{0}</translation>
    </message>
</context>
<context>
    <name>Bubble</name>
    <message>
        <source>Run {skill}</source>
        <translation>运行 {skill}</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>还有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>In {window}</source>
        <translation>在 {window} 中</translation>
    </message>
    <message>
        <source>Private desktop</source>
        <translation>独立桌面</translation>
    </message>
    <message>
        <source>You asked</source>
        <translation>你的请求</translation>
    </message>
</context>
<context>
    <name>Callers</name>
    <message>
        <source>“{client}” asks for your approval</source>
        <translation>“{client}”请求你的批准</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>查看</translation>
    </message>
</context>
<context>
    <name>ChartView</name>
    <message>
        <source>Line chart: {title}</source>
        <translation>折线图：{title}</translation>
    </message>
    <message>
        <source>Bar chart: {title}</source>
        <translation>柱状图：{title}</translation>
    </message>
    <message>
        <source>{series}: {value}</source>
        <translation>{series}：{value}</translation>
    </message>
</context>
<context>
    <name>ChatPage</name>
    <message>
        <source>A request may have {0} characters. Put a long text in a file, and drop that in.</source>
        <translation>请求最多 {0} 个字符。长文本请存成文件后拖进来。</translation>
    </message>
</context>
<context>
    <name>ChecksSection</name>
    <message>
        <source>Run the demo</source>
        <translation>运行演示</translation>
    </message>
    <message>
        <source>Choose a window…</source>
        <translation>选择窗口…</translation>
    </message>
    <message>
        <source>Types a note in an editor, saves it in a temporary folder, and reads it back. Hands off the mouse.</source>
        <translation>在编辑器里输入一条便笺，存到临时文件夹，再读回来。期间请不要动鼠标。</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Lists the controls and text that it finds in a window, and marks them on a picture.</source>
        <translation>列出在窗口中识别到的控件和文字，并在截图上标出。</translation>
    </message>
    <message>
        <source>What the agent sees</source>
        <translation>助手看到了什么</translation>
    </message>
    <message>
        <source>Try them</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Types, clicks and records in a small window of its own. Hands off for a few seconds.</source>
        <translation>在它自己的小窗口里打字、点击并录制。这几秒内请不要操作。</translation>
    </message>
    <message>
        <source>Mouse and keyboard</source>
        <translation>鼠标和键盘</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>See for yourself</source>
        <translation>亲自试试</translation>
    </message>
    <message>
        <source>Trying the mouse and keyboard…</source>
        <translation>正在试用鼠标和键盘…</translation>
    </message>
    <message>
        <source>Starting a program, typing, clicking and recording all work.</source>
        <translation>启动程序、打字、点击和录制都正常。</translation>
    </message>
    <message>
        <source>I cannot work this screen. The checks above say why.</source>
        <translation>我无法操作这个屏幕。原因见上面的检查。</translation>
    </message>
    <message>
        <source>The demo is running…</source>
        <translation>正在演示…</translation>
    </message>
    <message>
        <source>Stop the demo</source>
        <translation>停止演示</translation>
    </message>
    <message>
        <source>Show the steps</source>
        <translation>查看步骤</translation>
    </message>
    <message>
        <source>It works. Read back from the disk, the note says: “{note}”</source>
        <translation>一切正常。从磁盘读回的便笺内容是：“{note}”</translation>
    </message>
    <message>
        <source>The demo was stopped.</source>
        <translation>演示已停止。</translation>
    </message>
    <message>
        <source>The note was not saved as it should be. The checks above may say why.
{answer}</source>
        <translation>便笺未能正确保存，上方的检查结果可能说明了原因。
{answer}</translation>
    </message>
    <message>
        <source>No other window is open. Open an app, and choose again.</source>
        <translation>没有其他已打开的窗口。请先打开一个应用，再重新选择。</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>窗口</translation>
    </message>
</context>
<context>
    <name>Chips</name>
    <message>
        <source>Leave out the window</source>
        <translation>不包含窗口</translation>
    </message>
    <message>
        <source>Leave out the selection</source>
        <translation>不包含选中内容</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>What to do</source>
        <translation>要做什么</translation>
    </message>
    <message>
        <source>As a request</source>
        <translation>作为请求</translation>
    </message>
    <message>
        <source>Do it in {app}</source>
        <translation>在 {app} 中执行</translation>
    </message>
    <message>
        <source>Do it as a chore</source>
        <translation>作为普通请求执行</translation>
    </message>
    <message>
        <source>With your files, documents and apps</source>
        <translation>处理你的文件、文档和应用</translation>
    </message>
    <message>
        <source>Reads what is selected in {app}</source>
        <translation>读取 {app} 中选中的内容</translation>
    </message>
    <message>
        <source>Do it with the selected text</source>
        <translation>处理选中的文字</translation>
    </message>
    <message>
        <source>Clicks and types in that window</source>
        <translation>在该窗口中点击和输入</translation>
    </message>
    <message>
        <source>Saved skills</source>
        <translation>已保存的技能</translation>
    </message>
    <message>
        <source>Select text first</source>
        <translation>请先选中文字</translation>
    </message>
</context>
<context>
    <name>Chore</name>
    <message>
        <source>In words</source>
        <translation>文字描述</translation>
    </message>
    <message>
        <source>Saved skill</source>
        <translation>已保存的技能</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>要做什么</translation>
    </message>
    <message>
        <source>About it</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>What</source>
        <translation>做什么</translation>
    </message>
    <message>
        <source>move new invoices from Downloads to Accounts</source>
        <translation>把下载文件夹里的 PDF 移到 Accounts</translation>
    </message>
    <message>
        <source>Say the whole chore, with its folders. Files and dates are worked out anew for each run.</source>
        <translation>请完整描述要做的事，包括涉及的文件夹。每次运行都会重新确定文件和日期。</translation>
    </message>
    <message>
        <source>add the selected text to notes.txt</source>
        <translation>把选中的文字添加到 notes.txt</translation>
    </message>
    <message>
        <source>You can say “the selected text” or “the clipboard”.</source>
        <translation>可以说“选中的文字”或“剪贴板”。</translation>
    </message>
    <message>
        <source>copy the new file to Archive</source>
        <translation>把新文件复制到 Archive</translation>
    </message>
    <message>
        <source>Say “the new file” for the one that has arrived.</source>
        <translation>用“新文件”指代刚出现的那个文件。</translation>
    </message>
    <message>
        <source>add the clipboard to notes.txt</source>
        <translation>把剪贴板的内容添加到 notes.txt</translation>
    </message>
    <message>
        <source>You can say “the clipboard”.</source>
        <translation>可以说“剪贴板”。</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>That skill is gone or has a mistake. Choose another, or mend it under Skills.</source>
        <translation>该技能已不存在或有错误。请另选一个，或到“技能”页修复。</translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message>
        <source>Add files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Esc stops it</source>
        <translation>按 Esc 停止</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>还有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>移除 {name}</translation>
    </message>
</context>
<context>
    <name>CorrectionList</name>
    <message>
        <source>Corrections</source>
        <translation>修改之处</translation>
    </message>
    <message numerus="yes">
        <source>%n more, all made in the corrected text.</source>
        <translation>
            <numerusform>还有 %n 处，均已在修改后的文本中改正。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Detail</name>
    <message>
        <source>What happened</source>
        <translation>经过</translation>
    </message>
    <message>
        <source>{time} after the start</source>
        <translation>开始后 {time}</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>The chosen line</source>
        <translation>选中的条目</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files that it made or found</source>
        <translation>生成或找到的文件</translation>
    </message>
    <message>
        <source>All jobs</source>
        <translation>全部任务</translation>
    </message>
    <message>
        <source>{name} is on</source>
        <translation>启用 {name}</translation>
    </message>
    <message>
        <source>Run now</source>
        <translation>立即运行</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Chore</source>
        <translation>事项</translation>
    </message>
    <message>
        <source>When</source>
        <translation>何时</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Coming time</source>
        <translation>即将运行的时间</translation>
    </message>
    <message>
        <source>Permission</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>最近的运行</translation>
    </message>
    <message>
        <source>It has not run yet. Run now tries it out.</source>
        <translation>尚未运行过。点击“立即运行”试一试。</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>做什么</translation>
    </message>
    <message>
        <source>What it may do</source>
        <translation>可执行的操作</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>It may change nothing.</source>
        <translation>不允许做任何更改。</translation>
    </message>
    <message>
        <source>Its last time has passed. Change gives it a new one.</source>
        <translation>最后一次运行时间已过。点击“修改”可设置新时间。</translation>
    </message>
    <message>
        <source>While it is paused, only Run now starts it.</source>
        <translation>暂停期间，只能通过“立即运行”启动。</translation>
    </message>
    <message>
        <source>You said “{words}”.</source>
        <translation>你的原话：“{words}”。</translation>
    </message>
    <message>
        <source>A run of it waits for you. It starts no other until you answer.</source>
        <translation>有一次运行正等你处理。在你答复前，不会开始新的运行。</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Run by hand</source>
        <translation>手动运行</translation>
    </message>
    <message>
        <source>It will not run again, and a run that is under way is stopped. Its history stays.</source>
        <translation>它将不再运行，进行中的运行也会停止。历史记录会保留。</translation>
    </message>
    <message>
        <source>Remove the job {name}?</source>
        <translation>移除任务 {name}？</translation>
    </message>
    <message>
        <source>Removed the job {name}.</source>
        <translation>已移除任务 {name}。</translation>
    </message>
    <message>
        <source>Touches no file or app</source>
        <translation>不涉及任何文件或应用</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>It cannot run until its file is mended. No other skill is troubled.</source>
        <translation>修复其文件后才能运行。其他技能不受影响。</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>去修复</translation>
    </message>
    <message>
        <source>Other rules that bind it</source>
        <translation>其他适用的规则</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>It has no rules, so it asks before it changes anything.</source>
        <translation>没有相关规则，因此更改前都会先询问。</translation>
    </message>
    <message>
        <source>It has no rules, so it asks before each call.</source>
        <translation>没有相关规则，因此每次调用前都会先询问。</translation>
    </message>
    <message>
        <source>It has no rules of its own.</source>
        <translation>没有专属规则。</translation>
    </message>
    <message>
        <source>Jobs that use it: {jobs}</source>
        <translation>使用它的任务：{jobs}</translation>
    </message>
    <message>
        <source>It needs secrets that you have not added: {names}</source>
        <translation>需要以下尚未添加的密码：{names}</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>去添加</translation>
    </message>
    <message>
        <source>Yours, in place of the shipped one</source>
        <translation>你的版本，已替代自带版本</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>Shipped with the app</source>
        <translation>应用自带</translation>
    </message>
    <message>
        <source>A tool of an MCP server. What it does cannot be undone</source>
        <translation>MCP 服务器的工具。它所做的操作无法撤销</translation>
    </message>
    <message>
        <source>Built in. Ask for it in your own words</source>
        <translation>内置技能，用自己的话说就行</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>What the server “{server}” says of it, unchecked</source>
        <translation>服务器“{server}”对它的说明（未经核实）</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Or ask in words</source>
        <translation>或直接描述</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Try asking</source>
        <translation>试着这样说</translation>
    </message>
    <message>
        <source>In a skill&apos;s file: {name}</source>
        <translation>在技能文件中写作：{name}</translation>
    </message>
    <message>
        <source>It must be told</source>
        <translation>必填参数</translation>
    </message>
    <message>
        <source>It can be told</source>
        <translation>可选参数</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Go back to the shipped one</source>
        <translation>恢复为自带版本</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>DownloadPanel</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>第 {number} 个，共 {count} 个</translation>
    </message>
    <message>
        <source>Getting {model}</source>
        <translation>正在获取 {model}</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Waiting for {model}</source>
        <translation>正在等待 {model}</translation>
    </message>
    <message>
        <source>Another program is adding it just now.</source>
        <translation>另一个程序正在添加该模型。</translation>
    </message>
    <message>
        <source>Downloading {model}</source>
        <translation>正在下载 {model}</translation>
    </message>
    <message>
        <source>Copying {model}</source>
        <translation>正在复制 {model}</translation>
    </message>
    <message>
        <source>Your own file stays where it is.</source>
        <translation>原文件会留在原处。</translation>
    </message>
    <message>
        <source>Converting {model}</source>
        <translation>正在转换 {model}</translation>
    </message>
    <message>
        <source>This is done once, and may take a few minutes.</source>
        <translation>只需转换一次，可能要几分钟。</translation>
    </message>
    <message>
        <source>Checking {model}</source>
        <translation>正在校验 {model}</translation>
    </message>
    <message>
        <source>Making sure that it is whole, and that it loads.</source>
        <translation>正在确认文件完整且能够加载。</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} / {total}</translation>
    </message>
    <message>
        <source>{done} of {total} · {rate}/s · about {time} left</source>
        <translation>{done} / {total} · {rate}/s · 约剩 {time}</translation>
    </message>
    <message>
        <source>Cancelled. What has arrived of {model} is kept, so it can go on from there.</source>
        <translation>已取消。{model} 已下载的部分会保留，之后可以继续。</translation>
    </message>
    <message>
        <source>Check the connection and the name, then try again. Or add a model from a file.</source>
        <translation>请检查网络和名称后重试，或从文件添加模型。</translation>
    </message>
    <message>
        <source>Make room on that drive, then try again.</source>
        <translation>请清理该磁盘的空间后重试。</translation>
    </message>
    <message>
        <source>Try a GGUF file of that model instead.</source>
        <translation>请改用该模型的 GGUF 文件。</translation>
    </message>
    <message>
        <source>Try another file, or get that one anew.</source>
        <translation>请换一个文件，或重新获取该文件。</translation>
    </message>
</context>
<context>
    <name>Downloads</name>
    <message>
        <source>{model} is installed.</source>
        <translation>{model} 已安装。</translation>
    </message>
    <message>
        <source>The models are installed.</source>
        <translation>模型已安装。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>{model} could not be added.</source>
        <translation>无法添加 {model}。</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Move the PDFs from one folder to another</source>
        <translation>把 PDF 从一个文件夹移到另一个文件夹</translation>
    </message>
    <message>
        <source>Requests that should find this skill.</source>
        <translation>能匹配到此技能的请求。</translation>
    </message>
    <message>
        <source>put my PDFs away</source>
        <translation>把我的 PDF 收起来</translation>
    </message>
    <message>
        <source>What its form asks for. One with no default must be given.</source>
        <translation>表单中要填的内容。没有默认值的为必填项。</translation>
    </message>
    <message>
        <source>Each step calls a skill, and takes a parameter by its name in braces.</source>
        <translation>每个步骤调用一个技能，用花括号加名称来引用参数。</translation>
    </message>
    <message>
        <source>Line {line}: {problem}</source>
        <translation>第 {line} 行：{problem}</translation>
    </message>
    <message>
        <source>Unsaved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>The skill&apos;s text</source>
        <translation>技能内容</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>It is checked first. Ctrl+S</source>
        <translation>保存前会先检查。Ctrl+S</translation>
    </message>
    <message>
        <source>Ctrl+S saves. Ctrl+] and Ctrl+[ indent. Ctrl+Z takes back.</source>
        <translation>Ctrl+S 保存，Ctrl+] 和 Ctrl+[ 调整缩进，Ctrl+Z 撤销。</translation>
    </message>
    <message>
        <source>New skill</source>
        <translation>新建技能</translation>
    </message>
    <message>
        <source>These changes were not saved last time.</source>
        <translation>这些更改上次没有保存。</translation>
    </message>
    <message>
        <source>The file has changed since you opened it. If you save yours, a copy of the other is kept.</source>
        <translation>文件在你打开后已被修改。若保存你的版本，另一版本会留有副本。</translation>
    </message>
    <message>
        <source>Load the other</source>
        <translation>载入另一版本</translation>
    </message>
    <message>
        <source>Save mine</source>
        <translation>保存我的版本</translation>
    </message>
    <message numerus="yes">
        <source>A change ends %n permission(s) to act without asking.</source>
        <translation>
            <numerusform>修改后，%n 项免询问权限将失效。</numerusform>
        </translation>
    </message>
    <message>
        <source>After a change, these jobs wait for your approval: {jobs}.</source>
        <translation>修改后，以下任务需要你重新批准：{jobs}。</translation>
    </message>
    <message>
        <source>This skill comes with the app. Saving makes your own copy, which takes its place.</source>
        <translation>这是应用自带的技能。保存后会生成你自己的副本，并替代自带版本。</translation>
    </message>
    <message>
        <source>Saved as {name}. These still call {old}, and fail until you change them: {users}.</source>
        <translation>已保存为 {name}。以下各项仍在调用 {old}，修改前会运行失败：{users}。</translation>
    </message>
    <message>
        <source>Saved {name}. It asks again before it acts, in jobs too.</source>
        <translation>已保存 {name}。它在操作前会重新询问，在任务中也是如此。</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>已保存 {name}。</translation>
    </message>
    <message>
        <source>This is what the file holds now. Ctrl+Z brings yours back.</source>
        <translation>这是文件当前的内容。按 Ctrl+Z 可找回你的版本。</translation>
    </message>
    <message>
        <source>What you have typed is not saved, and cannot be brought back.</source>
        <translation>你输入的内容尚未保存，放弃后无法恢复。</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>放弃更改？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>In a window</source>
        <translation>窗口内操作</translation>
    </message>
    <message>
        <source>Built-in skills</source>
        <translation>内置技能</translation>
    </message>
</context>
<context>
    <name>Effect</name>
    <message>
        <source>Do anything</source>
        <translation>执行任何操作</translation>
    </message>
    <message>
        <source>{what} in {where}</source>
        <translation>在 {where} 中{what}</translation>
    </message>
    <message>
        <source>{what} anywhere</source>
        <translation>在任何位置{what}</translation>
    </message>
    <message>
        <source>{scope}, with any skill</source>
        <translation>{scope}（任何技能）</translation>
    </message>
    <message>
        <source>{scope}, with “{skill}”</source>
        <translation>{scope}（技能“{skill}”）</translation>
    </message>
    <message>
        <source>{words}, for the client “{client}”</source>
        <translation>{words}，仅限客户端“{client}”</translation>
    </message>
    <message>
        <source>Read files</source>
        <translation>读取文件</translation>
    </message>
    <message>
        <source>Change files</source>
        <translation>更改文件</translation>
    </message>
    <message>
        <source>Put files in the trash</source>
        <translation>将文件移到回收站</translation>
    </message>
    <message>
        <source>See windows</source>
        <translation>查看窗口</translation>
    </message>
    <message>
        <source>Use the mouse and keyboard</source>
        <translation>使用鼠标和键盘</translation>
    </message>
    <message>
        <source>Open apps</source>
        <translation>打开应用</translation>
    </message>
    <message>
        <source>Use the clipboard</source>
        <translation>使用剪贴板</translation>
    </message>
    <message>
        <source>Show notifications</source>
        <translation>显示通知</translation>
    </message>
    <message>
        <source>Call a server’s tool</source>
        <translation>调用服务器的工具</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>every Friday at 17:00</source>
        <translation>每周五 17:00</translation>
    </message>
    <message>
        <source>every weekday at 18:00</source>
        <translation>每个工作日 18:00</translation>
    </message>
    <message>
        <source>copy the new file to Documents</source>
        <translation>把新文件复制到文档文件夹</translation>
    </message>
    <message>
        <source>Tidy Downloads</source>
        <translation>整理下载文件夹</translation>
    </message>
    <message>
        <source>Every Friday afternoon</source>
        <translation>每周五下午</translation>
    </message>
    <message>
        <source>Back up Documents</source>
        <translation>备份文档</translation>
    </message>
    <message>
        <source>At the end of each working day</source>
        <translation>每个工作日下班时</translation>
    </message>
    <message>
        <source>Keep a copy of downloads</source>
        <translation>为下载的文件留副本</translation>
    </message>
    <message>
        <source>As each file arrives</source>
        <translation>每当有新文件时</translation>
    </message>
    <message>
        <source>Proofread the selection</source>
        <translation>校对选中的文字</translation>
    </message>
    <message>
        <source>On a hotkey, in any app</source>
        <translation>在任何应用中按快捷键</translation>
    </message>
    <message>
        <source>Approve a chore once. It is then done on time, on a hotkey, or whenever a file arrives.</source>
        <translation>只需批准一次，之后就能定时、按快捷键或在出现新文件时自动完成。</translation>
    </message>
    <message>
        <source>Start from an example</source>
        <translation>从示例开始</translation>
    </message>
    <message>
        <source>Let a chore do itself</source>
        <translation>让琐事自动完成</translation>
    </message>
</context>
<context>
    <name>ExcerptPanel</name>
    <message numerus="yes">
        <source>Copied the first %n character(s)</source>
        <translation>
            <numerusform>已复制前 %n 个字符</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>复制文本</translation>
    </message>
</context>
<context>
    <name>Exhibit</name>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>修改时间</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主文件夹</translation>
    </message>
    <message>
        <source>How it was worked out</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>ExportButton</name>
    <message>
        <source>Only the full JSON holds your file names and any text that was read.</source>
        <translation>只有完整的 JSON 包含你的文件名和读取过的文本。</translation>
    </message>
    <message>
        <source>Everything, as JSON…</source>
        <translation>全部内容（JSON）…</translation>
    </message>
    <message>
        <source>Redacted traces (OTLP)…</source>
        <translation>脱敏的追踪数据（OTLP）…</translation>
    </message>
    <message>
        <source>Redacted metrics (Prometheus)…</source>
        <translation>脱敏的指标（Prometheus）…</translation>
    </message>
    <message>
        <source>Redacted examples for fine-tuning…</source>
        <translation>脱敏的微调样本…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>Copy {value}</source>
        <translation>复制 {value}</translation>
    </message>
</context>
<context>
    <name>FileButtons</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open {name}</source>
        <translation>打开 {name}</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>在文件夹中显示</translation>
    </message>
    <message>
        <source>Show {name} in its folder</source>
        <translation>在文件夹中显示 {name}</translation>
    </message>
    <message>
        <source>Moved or deleted</source>
        <translation>已移动或删除</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>Add a model from this computer</source>
        <translation>从本机添加模型</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>File or folder</source>
        <translation>文件或文件夹</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Models (*.gguf)</source>
        <translation>模型 (*.gguf)</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>A GGUF file, or a folder of safetensors</source>
        <translation>GGUF 文件，或包含 safetensors 的文件夹</translation>
    </message>
    <message>
        <source>There is no such file or folder. Choose one with the buttons.</source>
        <translation>找不到该文件或文件夹，请用按钮选择。</translation>
    </message>
    <message>
        <source>Give it a name of letters, digits, dots and dashes.</source>
        <translation>名称只能包含字母、数字、点和连字符。</translation>
    </message>
    <message>
        <source>A model of that name is installed. Choose another name, or remove that one.</source>
        <translation>已有同名模型。请换个名称，或先移除该模型。</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Show what works</source>
        <translation>显示正常项</translation>
    </message>
    <message>
        <source>Checking this computer…</source>
        <translation>正在检查本机…</translation>
    </message>
    <message>
        <source>Each part is really tried, which may take half a minute.</source>
        <translation>每一项都会实际测试，可能需要半分钟。</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to look at</source>
        <translation>
            <numerusform>有 %n 项需要留意</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything else works. Check again once you have mended something.</source>
        <translation>其余各项均正常。处理后请重新检查。</translation>
    </message>
    <message>
        <source>All is well so far</source>
        <translation>目前一切正常</translation>
    </message>
    <message>
        <source>The models are checked once they have arrived.</source>
        <translation>模型下载完成后再检查。</translation>
    </message>
    <message>
        <source>Everything works</source>
        <translation>一切正常</translation>
    </message>
    <message>
        <source>Chores with files, documents and apps can all run here.</source>
        <translation>本机可以处理文件、文档，也能操作应用。</translation>
    </message>
    <message>
        <source>Hide what works</source>
        <translation>隐藏正常项</translation>
    </message>
    <message>
        <source>Copied. Paste it into a terminal, and then check again.</source>
        <translation>已复制。请粘贴到终端运行，然后重新检查。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>打开设置</translation>
    </message>
    <message>
        <source>Chores with files still work, and apps can be worked on the private desktop.</source>
        <translation>仍可处理文件，也可在独立桌面上操作应用。</translation>
    </message>
    <message>
        <source>Chores with files still work, and so do apps on the private desktop. For the apps on your own screen, log in to an X11 session.</source>
        <translation>仍可处理文件，也可在独立桌面上操作应用。若要操作你屏幕上的应用，请登录 X11 会话。</translation>
    </message>
    <message>
        <source>Run the installer again, or report this if that does not help.</source>
        <translation>请重新运行安装程序；若仍未解决，请向我们反馈。</translation>
    </message>
    <message>
        <source>Choose another model, or remove this one and get it again.</source>
        <translation>请换一个模型，或移除后重新获取。</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Some of the models that your settings need are not here yet.</source>
        <translation>当前设置所需的部分模型尚未安装。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>No chore can run until the database opens.</source>
        <translation>数据库无法打开，暂时不能运行。</translation>
    </message>
    <message>
        <source>Settings file</source>
        <translation>设置文件</translation>
    </message>
    <message>
        <source>No chore can run until it is mended or reset.</source>
        <translation>修复或重置后才能运行。</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>适配器</translation>
    </message>
    <message>
        <source>Mend its name in the settings file, or reset that.</source>
        <translation>请在设置文件中改正其名称，或重置设置。</translation>
    </message>
    <message>
        <source>Model engine</source>
        <translation>模型引擎</translation>
    </message>
    <message>
        <source>No model can run without it.</source>
        <translation>缺少它，任何模型都无法运行。</translation>
    </message>
    <message>
        <source>Your server</source>
        <translation>你的服务器</translation>
    </message>
    <message>
        <source>Start the server, or stop using it.</source>
        <translation>请启动服务器，或停用它。</translation>
    </message>
    <message>
        <source>Skill search</source>
        <translation>技能搜索</translation>
    </message>
    <message>
        <source>Document search</source>
        <translation>文档搜索</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>System permissions</source>
        <translation>系统权限</translation>
    </message>
    <message>
        <source>Apps cannot be worked until they are granted.</source>
        <translation>授予这些权限后才能操作应用。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放比例</translation>
    </message>
    <message>
        <source>Hotkeys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>The quick bar and jobs cannot be started by a key.</source>
        <translation>无法用按键打开快捷栏或启动任务。</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Mouse and keyboard</source>
        <translation>鼠标和键盘</translation>
    </message>
    <message>
        <source>Screenshots</source>
        <translation>截图</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>无障碍接口</translation>
    </message>
    <message>
        <source>Working in apps is slower and less sure without it.</source>
        <translation>缺少它，操作应用会更慢，也更容易出错。</translation>
    </message>
    <message>
        <source>Text recognition</source>
        <translation>文字识别</translation>
    </message>
    <message>
        <source>Apps</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Files cannot be opened in their usual app until this works.</source>
        <translation>此项恢复前，无法用默认应用打开文件。</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>Chores cannot copy or read copied text until this works.</source>
        <translation>此项恢复前，无法复制文字或读取已复制的文字。</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Optional. Without it, models run on the processor.</source>
        <translation>可选。没有它时，模型在处理器上运行。</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Optional. Jobs use them to say how they went.</source>
        <translation>可选。任务通过通知告知运行结果。</translation>
    </message>
    <message>
        <source>Stop key</source>
        <translation>停止键</translation>
    </message>
    <message>
        <source>Another app may have taken those keys. Choose others.</source>
        <translation>这组按键可能已被其他应用占用，请换一组。</translation>
    </message>
    <message>
        <source>Stop command</source>
        <translation>停止命令</translation>
    </message>
    <message>
        <source>Quick bar command</source>
        <translation>快捷栏命令</translation>
    </message>
    <message>
        <source>Private desktop</source>
        <translation>独立桌面</translation>
    </message>
    <message>
        <source>It lets a chore work in apps out of your sight.</source>
        <translation>有了它，就能在后台操作应用，不打扰你。</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>回收站</translation>
    </message>
    <message>
        <source>Chores never delete for good, so they need a trash that works.</source>
        <translation>文件从不会被永久删除，因此需要可用的回收站。</translation>
    </message>
    <message>
        <source>Way to the service</source>
        <translation>与服务的连接</translation>
    </message>
    <message>
        <source>Jobs and the quick bar need it.</source>
        <translation>任务和快捷栏需要它。</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>登录时启动</translation>
    </message>
    <message>
        <source>Optional. It keeps jobs running after a restart.</source>
        <translation>可选。它让任务在重启后继续运行。</translation>
    </message>
    <message>
        <source>Keyring</source>
        <translation>密钥环</translation>
    </message>
    <message>
        <source>Optional. Secrets are kept in it.</source>
        <translation>可选。密码保存在其中。</translation>
    </message>
    <message>
        <source>The checks themselves</source>
        <translation>检查程序本身</translation>
    </message>
</context>
<context>
    <name>Firing</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>FirstChore</name>
    <message>
        <source>Sort {folder} by type</source>
        <translation>按类型整理 {folder} 文件夹</translation>
    </message>
    <message>
        <source>Puts each kind of file in a folder of its own</source>
        <translation>把每类文件放进各自的文件夹</translation>
    </message>
    <message>
        <source>Merge the PDFs in {folder} into all.pdf</source>
        <translation>把 {folder} 里的 PDF 合并成 all.pdf</translation>
    </message>
    <message>
        <source>Makes one document of two</source>
        <translation>把两份文档合成一份</translation>
    </message>
    <message>
        <source>Find the pictures in {folder}</source>
        <translation>找出 {folder} 里的图片</translation>
    </message>
    <message>
        <source>Only looks, so it needs no approval</source>
        <translation>只查看不更改，无需批准</translation>
    </message>
    <message>
        <source>Choosing one makes a new folder of sample files in your home folder, and works only in that.</source>
        <translation>选择后会在主文件夹中新建一个示例文件夹，所有操作都只在其中进行。</translation>
    </message>
    <message>
        <source>You can try one as soon as the first model has arrived.</source>
        <translation>第一个模型下载完成后即可试用。</translation>
    </message>
    <message>
        <source>A chore needs a model, and there is none yet.</source>
        <translation>需要模型才能运行，目前还没有安装。</translation>
    </message>
    <message>
        <source>Pick a model</source>
        <translation>选择模型</translation>
    </message>
</context>
<context>
    <name>GeneralSection</name>
    <message>
        <source>Start at login</source>
        <translation>登录时启动</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Runs your jobs and keeps the model loaded, even when the window is closed.</source>
        <translation>即使窗口已关闭，也会运行任务并保持模型加载。</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Show in the menu of apps</source>
        <translation>显示在应用菜单中</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>In the background</source>
        <translation>后台</translation>
    </message>
    <message>
        <source>Where things are kept</source>
        <translation>存储位置</translation>
    </message>
    <message>
        <source>History, skills and jobs</source>
        <translation>历史、技能和任务</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Settings file</source>
        <translation>设置文件</translation>
    </message>
    <message>
        <source>Get started</source>
        <translation>开始使用</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>It goes online by itself only to fetch a model.</source>
        <translation>只有获取模型时才会主动联网。</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>新手引导</translation>
    </message>
    <message>
        <source>Pick a model, check this computer, and try a chore.</source>
        <translation>选择模型、检查本机，再试着做一件事。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>So that it opens like any other app.</source>
        <translation>这样就能像其他应用一样打开它。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Light or dark, or the same as your desktop.</source>
        <translation>浅色、深色，或与桌面保持一致。</translation>
    </message>
    <message>
        <source>Applies the next time that the app starts.</source>
        <translation>下次启动应用时生效。</translation>
    </message>
    <message>
        <source>To see that language, quit the app and start it again.</source>
        <translation>退出并重新启动应用后，即可切换到该语言。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open: {place}</source>
        <translation>打开：{place}</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>版本 {number}</translation>
    </message>
    <message>
        <source>Only the service starts. Switch this off and on to have the tray icon and the quick bar too.</source>
        <translation>目前只会启动服务。关闭再开启此项，即可同时启动托盘图标和快捷栏。</translation>
    </message>
    <message>
        <source>It starts hidden, with your jobs, the tray icon and the quick bar ready.</source>
        <translation>在后台启动，任务、托盘图标和快捷栏随即可用。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>It did not start. The reason is in service.log, in the folder of the history.</source>
        <translation>启动失败。原因见历史记录所在文件夹中的 service.log。</translation>
    </message>
    <message>
        <source>Runs under way are cut off, and no job runs. It starts again with your next request.</source>
        <translation>进行中的运行会中断，任务也不再运行。下次发出请求时，服务会重新启动。</translation>
    </message>
    <message>
        <source>Stop the service?</source>
        <translation>停止服务？</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
</context>
<context>
    <name>Granting</name>
    <message>
        <source>The rule is changed.</source>
        <translation>规则已修改。</translation>
    </message>
    <message>
        <source>The rule is removed.</source>
        <translation>规则已移除。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>Greeting</name>
    <message>
        <source>What shall I take off your hands?</source>
        <translation>有什么可以帮你代劳？</translation>
    </message>
    <message>
        <source>You see the plan before anything changes.</source>
        <translation>任何更改之前，你都会先看到计划。</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>整理文件</translation>
    </message>
    <message>
        <source>Sort Downloads by type</source>
        <translation>按类型整理下载文件夹</translation>
    </message>
    <message>
        <source>Find things</source>
        <translation>查找文件</translation>
    </message>
    <message>
        <source>Find the files over 100 MB in Downloads</source>
        <translation>找出下载文件夹里大于 100 MB 的文件</translation>
    </message>
    <message>
        <source>Work on documents</source>
        <translation>处理文档</translation>
    </message>
    <message>
        <source>Merge the PDFs in Downloads into all.pdf</source>
        <translation>把下载文件夹里的 PDF 合并成 all.pdf</translation>
    </message>
    <message>
        <source>Put it on a schedule</source>
        <translation>定时执行</translation>
    </message>
    <message>
        <source>Every Friday at 17:00, zip Documents</source>
        <translation>每周五 17:00，把文档文件夹打包成 zip</translation>
    </message>
    <message>
        <source>New here? Check what works on this computer, and try a chore.</source>
        <translation>第一次使用？先检查本机环境，再试着做一件事。</translation>
    </message>
    <message>
        <source>Get started</source>
        <translation>开始使用</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
</context>
<context>
    <name>GridPanel</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message numerus="yes">
        <source>%n more row(s) not included.</source>
        <translation>
            <numerusform>另有 %n 行未包含。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more column(s) not included.</source>
        <translation>
            <numerusform>另有 %n 列未包含。</numerusform>
        </translation>
    </message>
    <message>
        <source>The saved file has more.</source>
        <translation>保存的文件中有更多内容。</translation>
    </message>
    <message>
        <source>To get everything, ask again and name a file to save it in.</source>
        <translation>如需完整内容，请重新请求，并指定要保存到的文件。</translation>
    </message>
    <message>
        <source>About the chart</source>
        <translation>图表说明</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>Habits</name>
    <message>
        <source>Quitting stops it. What it has done so far stays in History, where it can be undone.</source>
        <translation>退出会停止运行。已完成的部分会保留在“历史”中，可在那里撤销。</translation>
    </message>
    <message>
        <source>A run is still going</source>
        <translation>仍有运行尚未结束</translation>
    </message>
    <message>
        <source>Stop it and quit</source>
        <translation>停止并退出</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Jobs, runs and the quick bar go on while the window is closed.</source>
        <translation>窗口关闭后，任务、运行和快捷栏仍会继续工作。</translation>
    </message>
    <message>
        <source>To come back, click the icon in the tray.</source>
        <translation>点击托盘图标即可回来。</translation>
    </message>
    <message>
        <source>To come back, start Desktop Agent again.</source>
        <translation>再次启动 Desktop Agent 即可回来。</translation>
    </message>
    <message>
        <source>{keys} opens the quick bar over any app.</source>
        <translation>在任何应用中按 {keys} 可打开快捷栏。</translation>
    </message>
    <message>
        <source>Ctrl+Q quits. Jobs go on even then.</source>
        <translation>按 Ctrl+Q 退出，退出后任务仍会运行。</translation>
    </message>
    <message>
        <source>Desktop Agent keeps working</source>
        <translation>Desktop Agent 将继续运行</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>关闭窗口</translation>
    </message>
    <message>
        <source>Quit and stop the jobs too</source>
        <translation>退出并停止任务</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>… %n more character(s) are in the export …</source>
        <translation>
            <numerusform>……其余 %n 个字符见导出文件……</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more step(s)</source>
        <translation>
            <numerusform>……还有 %n 个步骤</numerusform>
        </translation>
    </message>
    <message>
        <source>A private desktop</source>
        <translation>独立桌面</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Why it ran</source>
        <translation>运行原因</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>参数值</translation>
    </message>
    <message>
        <source>Files that came with it</source>
        <translation>附带的文件</translation>
    </message>
    <message>
        <source>Earlier requests that it follows</source>
        <translation>此前的相关请求</translation>
    </message>
    <message>
        <source>Facts recalled from memory</source>
        <translation>从记忆中调取的信息</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Current folder</source>
        <translation>当前文件夹</translation>
    </message>
    <message>
        <source>A job began</source>
        <translation>任务已开始</translation>
    </message>
    <message>
        <source>You asked</source>
        <translation>你的请求</translation>
    </message>
    <message>
        <source>The model read the request</source>
        <translation>模型解读了请求</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>规划模型</translation>
    </message>
    <message>
        <source>The model proposed moves</source>
        <translation>模型提出了操作</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>操作模型</translation>
    </message>
    <message>
        <source>The model wrote</source>
        <translation>模型生成了内容</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>阅读模型</translation>
    </message>
    <message>
        <source>The model filled in details</source>
        <translation>模型补全了细节</translation>
    </message>
    <message>
        <source>Clerk</source>
        <translation>提取模型</translation>
    </message>
    <message>
        <source>The model checked</source>
        <translation>模型做了核查</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>核查模型</translation>
    </message>
    <message>
        <source>{0}% likely</source>
        <translation>可能性 {0}%</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>The model&apos;s reasons</source>
        <translation>模型的理由</translation>
    </message>
    <message>
        <source>How it read the request</source>
        <translation>对请求的解读</translation>
    </message>
    <message>
        <source>What it wrote</source>
        <translation>生成的内容</translation>
    </message>
    <message>
        <source>A rival reading</source>
        <translation>另一种解读</translation>
    </message>
    <message>
        <source>What it was given</source>
        <translation>输入的内容</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>It needs an answer in words, and no action.</source>
        <translation>只需文字回答，无需操作。</translation>
    </message>
    <message>
        <source>No skill can do it.</source>
        <translation>没有技能可以完成。</translation>
    </message>
    <message>
        <source>It is too unclear to act on.</source>
        <translation>请求不够明确，无法执行。</translation>
    </message>
    <message>
        <source>The objection</source>
        <translation>异议</translation>
    </message>
    <message>
        <source>The reading that was checked</source>
        <translation>被核查的解读</translation>
    </message>
    <message>
        <source>A check objected</source>
        <translation>核查提出了异议</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>A known plan</source>
        <translation>已有的计划</translation>
    </message>
    <message>
        <source>The edited plan</source>
        <translation>编辑后的计划</translation>
    </message>
    <message>
        <source>Tried a fallback</source>
        <translation>尝试了备用方案</translation>
    </message>
    <message>
        <source>Planned anew</source>
        <translation>已重新规划</translation>
    </message>
    <message>
        <source>These words already had a plan, so no model was asked.</source>
        <translation>这句话已有对应的计划，因此未调用模型。</translation>
    </message>
    <message>
        <source>This step failed: {step}
{reason}</source>
        <translation>此步骤失败：{step}
{reason}</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>From the saved skill</source>
        <translation>来自已保存的技能</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n 个步骤</numerusform>
        </translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation>未批准</translation>
    </message>
    <message>
        <source>What was previewed was not done.</source>
        <translation>预览的操作未执行。</translation>
    </message>
    <message>
        <source>What that meant</source>
        <translation>具体含义</translation>
    </message>
    <message>
        <source>You approved</source>
        <translation>你已批准</translation>
    </message>
    <message>
        <source>Approved in advance</source>
        <translation>已预先批准</translation>
    </message>
    <message>
        <source>Only for what was previewed</source>
        <translation>仅限预览的内容</translation>
    </message>
    <message>
        <source>For the rest of this run</source>
        <translation>本次运行期间有效</translation>
    </message>
    <message>
        <source>Always allowed from now on</source>
        <translation>今后始终允许</translation>
    </message>
    <message>
        <source>The request was made with --yes.</source>
        <translation>该请求使用了 --yes。</translation>
    </message>
    <message>
        <source>How far it holds</source>
        <translation>有效范围</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>How it was understood</source>
        <translation>理解结果</translation>
    </message>
    <message>
        <source>Time spent seeing</source>
        <translation>识别画面用时</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Nothing to do</source>
        <translation>无需操作</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>不允许</translation>
    </message>
    <message>
        <source>Took too long</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n run(s) to {file}. Look through it before you share it.</source>
        <translation>
            <numerusform>已将 %n 次运行导出到 {file}。分享前请先检查内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} is empty: only runs that went as first planned become examples.</source>
        <translation>{file} 是空的：只有按最初计划完成的运行才会成为样本。</translation>
    </message>
    <message>
        <source>Thumbs up</source>
        <translation>赞</translation>
    </message>
    <message>
        <source>Thumbs down</source>
        <translation>踩</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Paused for {time}</source>
        <translation>暂停了 {time}</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>What it would do</source>
        <translation>将执行的操作</translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%n 项操作</numerusform>
        </translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>You edited the plan</source>
        <translation>你编辑了计划</translation>
    </message>
    <message>
        <source>The edit was refused</source>
        <translation>编辑被拒绝</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>It asked first</source>
        <translation>先询问了你</translation>
    </message>
    <message>
        <source>On the desktop</source>
        <translation>桌面操作</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>第 {number} 行</translation>
    </message>
    <message>
        <source>Row {0} failed</source>
        <translation>第 {0} 行失败</translation>
    </message>
    <message>
        <source>Row {0} is in doubt</source>
        <translation>第 {0} 行结果不确定</translation>
    </message>
    <message>
        <source>“{old}” may now be called “{new}”</source>
        <translation>“{old}”可能已改名为“{new}”</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Offered a repair</source>
        <translation>提出了修复建议</translation>
    </message>
    <message>
        <source>Drafted a job</source>
        <translation>已草拟任务</translation>
    </message>
    <message>
        <source>From the first unfinished step</source>
        <translation>从第一个未完成的步骤开始</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>已继续</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) to files</source>
        <translation>
            <numerusform>%n 项文件更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) undone</source>
        <translation>
            <numerusform>已撤销 %n 项更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) taken back, to start afresh</source>
        <translation>
            <numerusform>已撤回 %n 项更改，以便重新开始</numerusform>
        </translation>
    </message>
    <message>
        <source>Asked by the client “{client}”</source>
        <translation>由客户端“{client}”发起</translation>
    </message>
    <message>
        <source>Job “{job}”</source>
        <translation>任务“{job}”</translation>
    </message>
    <message>
        <source>Asked by you</source>
        <translation>由你发起</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>运行状况</translation>
    </message>
    <message>
        <source>Export all</source>
        <translation>全部导出</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>What was done, why, and how well it went.</source>
        <translation>做了什么、为什么做、效果如何。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
</context>
<context>
    <name>Hotkey</name>
    <message>
        <source>Wayland lets no app hold a hotkey. Settings has the commands to bind in its place.</source>
        <translation>Wayland 不允许应用占用快捷键。可在设置中找到用于绑定的命令。</translation>
    </message>
    <message>
        <source>The job {job} has the quick bar&apos;s keys, {keys}. Choose others in Settings.</source>
        <translation>任务 {job} 占用了快捷栏的快捷键 {keys}。请在“设置”中更换。</translation>
    </message>
    <message>
        <source>The quick bar&apos;s keys, {keys}, also stop or resume a run. Choose others in Settings.</source>
        <translation>快捷栏的快捷键 {keys} 也用于停止或继续运行。请在“设置”中更换。</translation>
    </message>
    <message>
        <source>This desktop lets no app hold a hotkey. To open the quick bar with one, add a shortcut for “desktop-agent quick” in the desktop&apos;s keyboard settings.</source>
        <translation>当前桌面不允许应用注册全局快捷键。如需用快捷键打开快捷栏，请在桌面的键盘设置中为“desktop-agent quick”添加快捷键。</translation>
    </message>
    <message>
        <source>Another program may have the quick bar&apos;s keys, {keys}. Choose others in Settings.</source>
        <translation>快捷栏的快捷键 {keys} 可能已被其他程序占用。请在“设置”中更换。</translation>
    </message>
</context>
<context>
    <name>HubDialog</name>
    <message>
        <source>Add a model from Hugging Face</source>
        <translation>从 Hugging Face 添加模型</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>owner/repository</source>
        <translation>所有者/仓库名</translation>
    </message>
    <message>
        <source>Its Q4_K_M file is taken. For another, end the name with a colon and its kind, as in :Q8_0.</source>
        <translation>默认下载 Q4_K_M 文件。如需其他版本，请在名称后加上冒号和类型，例如 :Q8_0。</translation>
    </message>
    <message>
        <source>Give the owner and the repository, with a slash between them.</source>
        <translation>请填写所有者和仓库名，中间用斜杠分隔。</translation>
    </message>
</context>
<context>
    <name>JobEntry</name>
    <message>
        <source>{name} is on</source>
        <translation>启用 {name}</translation>
    </message>
</context>
<context>
    <name>JobForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>One is suggested</source>
        <translation>留空则自动命名</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Back to the form</source>
        <translation>返回表单</translation>
    </message>
    <message>
        <source>Preview the job</source>
        <translation>预览任务</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Change {name}</source>
        <translation>修改 {name}</translation>
    </message>
    <message>
        <source>New job</source>
        <translation>新建任务</translation>
    </message>
    <message>
        <source>The job goes on as it is until you approve.</source>
        <translation>在你批准前，任务保持原样运行。</translation>
    </message>
    <message>
        <source>Nothing is saved until you approve its plan.</source>
        <translation>批准计划后才会保存。</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>Not run yet</source>
        <translation>尚未运行</translation>
    </message>
    <message>
        <source>Next: {moment}</source>
        <translation>下次：{moment}</translation>
    </message>
    <message>
        <source>Due now</source>
        <translation>即将运行</translation>
    </message>
    <message>
        <source>Last: {moment}</source>
        <translation>上次：{moment}</translation>
    </message>
    <message>
        <source>Run {skill}</source>
        <translation>运行 {skill}</translation>
    </message>
    <message>
        <source>It works in the window “{title}”.</source>
        <translation>在窗口“{title}”中运行。</translation>
    </message>
    <message>
        <source>The skill {name} is gone or has a mistake. See Skills.</source>
        <translation>技能 {name} 已不存在或有错误，请到“技能”页查看。</translation>
    </message>
    <message>
        <source>A job runs its skill once each time, so the spreadsheet’s rows are left out.</source>
        <translation>任务每次只运行一遍技能，因此不会使用表格中的各行。</translation>
    </message>
    <message>
        <source>Say what the job should do.</source>
        <translation>请描述任务要做什么。</translation>
    </message>
    <message>
        <source>Set the keys that start the job.</source>
        <translation>请设置启动任务的快捷键。</translation>
    </message>
    <message>
        <source>Say when it should run, such as “every weekday at 9”.</source>
        <translation>请说明何时运行，例如“每个工作日 9 点”。</translation>
    </message>
    <message>
        <source>Choose the folder to watch.</source>
        <translation>请选择要监视的文件夹。</translation>
    </message>
    <message>
        <source>There is no folder {name}. Choose one that exists.</source>
        <translation>文件夹 {name} 不存在，请选择已有的文件夹。</translation>
    </message>
    <message>
        <source>Say “the selected text” in the words, so that the job knows what to work on.</source>
        <translation>请在描述中写明“选中的文字”，任务才知道要处理什么。</translation>
    </message>
    <message>
        <source>That built on what you had asked before, so the job starts there. Check the words.</source>
        <translation>这条请求承接了之前的请求，因此任务从那里开始。请检查描述。</translation>
    </message>
    <message>
        <source>A job will not know which files you meant. Name them or their folder, or let it take each new file.</source>
        <translation>任务无法知道你指的是哪些文件。请写明文件或所在文件夹，或让它处理每个新文件。</translation>
    </message>
    <message>
        <source>For each new file in {folder}</source>
        <translation>{folder} 中每出现一个新文件时</translation>
    </message>
    <message>
        <source>When your desktop’s shortcut calls it</source>
        <translation>由桌面的快捷键调用时</translation>
    </message>
    <message>
        <source>When you press {keys}</source>
        <translation>按下 {keys} 时</translation>
    </message>
    <message>
        <source>Once: {moment}</source>
        <translation>仅一次：{moment}</translation>
    </message>
    <message>
        <source>Except: {days}</source>
        <translation>排除：{days}</translation>
    </message>
    <message>
        <source>From {day}</source>
        <translation>自{day}起</translation>
    </message>
    <message>
        <source>Until {moment}</source>
        <translation>截至{moment}</translation>
    </message>
    <message>
        <source>{zone} time</source>
        <translation>{zone} 时间</translation>
    </message>
    <message>
        <source>{days}, from {first} to {last}</source>
        <translation>{days} {first} 至 {last}</translation>
    </message>
    <message>
        <source>{days} at {times}</source>
        <translation>{days} {times}</translation>
    </message>
    <message>
        <source>At {times}</source>
        <translation>时间：{times}</translation>
    </message>
    <message>
        <source>Every {days} at {times}</source>
        <translation>每{days} {times}</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) a day</source>
        <translation>
            <numerusform>每天 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>each month</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>The {nth} working day of {month}</source>
        <translation>{month}{nth}个工作日</translation>
    </message>
    <message>
        <source>The {nth} day of {month}</source>
        <translation>{month}{nth}天</translation>
    </message>
    <message>
        <source>{dates}, if a {weekday}</source>
        <translation>{dates}（须为{weekday}）</translation>
    </message>
    <message>
        <source>The {nth} {weekday} of {month}</source>
        <translation>{month}{nth}个{weekday}</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>每天</translation>
    </message>
    <message>
        <source>{days} in {month}</source>
        <translation>{month}的{days}</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first}至{last}</translation>
    </message>
    <message>
        <source>{nth} last</source>
        <translation>倒数{nth}</translation>
    </message>
    <message>
        <source>last</source>
        <translation>最后一</translation>
    </message>
    <message>
        <source>{0}st</source>
        <translation>第{0}</translation>
    </message>
    <message>
        <source>{0}nd</source>
        <translation>第{0}</translation>
    </message>
    <message>
        <source>{0}rd</source>
        <translation>第{0}</translation>
    </message>
    <message>
        <source>{0}th</source>
        <translation>第{0}</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>每小时</translation>
    </message>
    <message>
        <source>Every {0} hours</source>
        <translation>每 {0} 小时</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>每分钟</translation>
    </message>
    <message>
        <source>Every {0} minutes</source>
        <translation>每 {0} 分钟</translation>
    </message>
    <message numerus="yes">
        <source>Every %n second(s)</source>
        <translation>
            <numerusform>每 %n 秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n day(s)</source>
        <translation>
            <numerusform>每 %n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n week(s)</source>
        <translation>
            <numerusform>每 %n 周</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n month(s)</source>
        <translation>
            <numerusform>每 %n 个月</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n year(s)</source>
        <translation>
            <numerusform>每 %n 年</numerusform>
        </translation>
    </message>
    <message>
        <source>{time} that night</source>
        <translation>次日 {time}</translation>
    </message>
</context>
<context>
    <name>JobsPage</name>
    <message>
        <source>Saved the job {name}.</source>
        <translation>已保存任务 {name}。</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>The form was closed without saving.</source>
        <translation>表单已关闭，未保存。</translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>You have a skill {name} already. Choose another name.</source>
        <translation>已有名为 {name} 的技能，请换个名称。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Such as book-room</source>
        <translation>例如 book-room</translation>
    </message>
    <message>
        <source>This window steps aside. Do the chore once, with a moment between acts.</source>
        <translation>此窗口会暂时隐藏。请把操作做一遍，每步之间稍作停顿。</translation>
    </message>
    <message>
        <source>Press {keys} when you have finished.</source>
        <translation>完成后按 {keys}。</translation>
    </message>
    <message>
        <source>What you type becomes a value that you can change. Passwords are not recorded.</source>
        <translation>你输入的内容会成为可修改的参数。密码不会被录制。</translation>
    </message>
    <message>
        <source>Record a skill</source>
        <translation>录制技能</translation>
    </message>
    <message>
        <source>Start recording</source>
        <translation>开始录制</translation>
    </message>
    <message>
        <source>Skills (*.yaml *.yml);;All files (*)</source>
        <translation>技能 (*.yaml *.yml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import skills</source>
        <translation>导入技能</translation>
    </message>
    <message>
        <source>It replaces your own {name}, whose file is kept. Jobs that use it wait for approval.</source>
        <translation>它将替换你的 {name}，原文件会保留。使用它的任务需要重新批准。</translation>
    </message>
    <message>
        <source>It takes the place of the {name} that comes with the app.</source>
        <translation>它将替代应用自带的 {name}。</translation>
    </message>
    <message>
        <source>It was not imported. {problem}</source>
        <translation>未能导入。{problem}</translation>
    </message>
    <message>
        <source>Exported to {file}. It holds its defaults, and no secret&apos;s value.</source>
        <translation>已导出到 {file}。其中包含默认值，不含任何密码内容。</translation>
    </message>
    <message>
        <source>Export the skill</source>
        <translation>导出技能</translation>
    </message>
    <message>
        <source>These jobs will wait for your approval: {names}.</source>
        <translation>以下任务需要你重新批准：{names}。</translation>
    </message>
    <message>
        <source>These jobs use it, and will fail: {names}.</source>
        <translation>以下任务正在使用它，将会失败：{names}。</translation>
    </message>
    <message>
        <source>These skills call it, and will not run: {names}.</source>
        <translation>以下技能会调用它，将无法运行：{names}。</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>移除 {name}？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Recording {name}. Press {keys} when you have finished.</source>
        <translation>正在录制 {name}。完成后按 {keys}。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Recorded {name}. Read its steps before you run it.</source>
        <translation>已录制 {name}。运行前请先查看步骤。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Nothing was recorded. {problem}</source>
        <translation>没有录制到任何内容。{problem}</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Imported {name}.</source>
        <translation>已导入 {name}。</translation>
    </message>
    <message>
        <source>It types these secrets: {names}.</source>
        <translation>它会输入以下密码：{names}。</translation>
    </message>
    <message>
        <source>It is granted nothing. Only your rules for every skill let it act without asking.</source>
        <translation>它不会获得任何权限。只有你为所有技能设置的规则，才能让它免询问操作。</translation>
    </message>
    <message>
        <source>Import {name}?</source>
        <translation>导入 {name}？</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>做什么</translation>
    </message>
    <message>
        <source>It will be able to</source>
        <translation>它将能够</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Removed {name}. Its file is kept.</source>
        <translation>已移除 {name}，其文件仍会保留。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>KeyField</name>
    <message>
        <source>That key cannot be part of a hotkey. Try a letter or a function key.</source>
        <translation>该键不能用作快捷键，请试试字母键或功能键。</translation>
    </message>
    <message>
        <source>That is used in typing. Hold Ctrl, Alt or Super with a key, or press a function key.</source>
        <translation>该键用于打字。请同时按住 Ctrl、Alt 或 Super，或使用功能键。</translation>
    </message>
    <message>
        <source>Press the keys…</source>
        <translation>请按下快捷键…</translation>
    </message>
    <message>
        <source>Set keys</source>
        <translation>设置快捷键</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
</context>
<context>
    <name>KeysSection</name>
    <message>
        <source>Quick bar</source>
        <translation>快捷栏</translation>
    </message>
    <message>
        <source>Opens a prompt over the app that you are in.</source>
        <translation>在当前应用上方打开输入框。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stops a run at once.</source>
        <translation>立即停止运行。</translation>
    </message>
    <message>
        <source>Wayland lets no app hold a hotkey. Give each command a key in your desktop’s settings.</source>
        <translation>Wayland 不允许应用占用快捷键。请在桌面的设置中为每条命令指定按键。</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Ends the pause that touching the mouse began.</source>
        <translation>结束因触碰鼠标而触发的暂停。</translation>
    </message>
    <message>
        <source>In every app</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>In this window</source>
        <translation>本窗口内</translation>
    </message>
    <message>
        <source>New chat</source>
        <translation>新对话</translation>
    </message>
    <message>
        <source>Go to the prompt</source>
        <translation>转到输入框</translation>
    </message>
    <message>
        <source>Run the plan, or send a form</source>
        <translation>运行计划，或提交表单</translation>
    </message>
    <message>
        <source>Stop, or cancel the plan</source>
        <translation>停止或取消计划</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>换行</translation>
    </message>
    <message>
        <source>Last request again</source>
        <translation>调出上一条请求</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Search conversations</source>
        <translation>搜索对话</translation>
    </message>
    <message>
        <source>Rename a conversation</source>
        <translation>重命名对话</translation>
    </message>
    <message>
        <source>Remove a conversation</source>
        <translation>移除对话</translation>
    </message>
    <message>
        <source>Search skills or history</source>
        <translation>搜索技能或历史记录</translation>
    </message>
    <message>
        <source>Save an edited skill</source>
        <translation>保存编辑过的技能</translation>
    </message>
    <message>
        <source>Back to the list of runs</source>
        <translation>返回运行列表</translation>
    </message>
    <message>
        <source>Indent, in a skill’s text</source>
        <translation>在技能文本中缩进</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>切换页面</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>关闭窗口</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Copied. Paste it into your desktop’s shortcut settings.</source>
        <translation>已复制。请粘贴到桌面的快捷键设置中。</translation>
    </message>
    <message>
        <source>Back to {keys}</source>
        <translation>恢复为 {keys}</translation>
    </message>
    <message>
        <source>{keys} clashes with the hotkey of the job {job}. Choose other keys.</source>
        <translation>{keys} 与任务 {job} 的快捷键冲突，请更换。</translation>
    </message>
    <message>
        <source>{keys} clashes with the quick bar. Choose other keys.</source>
        <translation>{keys} 与快捷栏冲突，请更换。</translation>
    </message>
    <message>
        <source>{keys} clashes with Stop or Carry on. Choose other keys.</source>
        <translation>{keys} 与“停止”或“继续”冲突，请更换。</translation>
    </message>
    <message>
        <source>{keys} will not do: Stop and Carry on must end in different keys.</source>
        <translation>无法使用 {keys}：“停止”和“继续”的最后一个键不能相同。</translation>
    </message>
    <message>
        <source>This window uses {keys} itself. Choose other keys.</source>
        <translation>{keys} 已被本窗口使用，请更换。</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Show all {count}</source>
        <translation>显示全部 {count} 项</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message>
        <source>What the agent sees</source>
        <translation>助手看到了什么</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>What it found</source>
        <translation>识别结果</translation>
    </message>
    <message>
        <source>Read the pixels only</source>
        <translation>仅识别图像</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新识别</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在识别…</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) in {window}</source>
        <translation>
            <numerusform>在 {window} 中找到 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing could be read there. Try reading the pixels.</source>
        <translation>未能识别出任何内容，请试试仅识别图像。</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>已保存为 {file}。</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
</context>
<context>
    <name>MemorySection</name>
    <message>
        <source>New fact</source>
        <translation>新记忆</translation>
    </message>
    <message>
        <source>Invoices go to Documents/Tax</source>
        <translation>发票放在 Documents/Tax</translation>
    </message>
    <message>
        <source>Search the facts</source>
        <translation>搜索记忆</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>修改…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>忘记</translation>
    </message>
    <message>
        <source>Forget all…</source>
        <translation>全部忘记…</translation>
    </message>
    <message>
        <source>Add one above, or say in the chat: “Remember that invoices go to Documents/Tax”.</source>
        <translation>在上方添加，或在对话中说：“记住：发票放在 Documents/Tax”。</translation>
    </message>
    <message>
        <source>Nothing is remembered yet</source>
        <translation>还没有任何记忆</translation>
    </message>
    <message>
        <source>They are used when they bear on a request. Only you can add one.</source>
        <translation>与请求相关时才会用到。只有你能添加记忆。</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>记住</translation>
    </message>
    <message numerus="yes">
        <source>%n fact(s)</source>
        <translation>
            <numerusform>%n 条记忆</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing found. Try fewer words.</source>
        <translation>没有找到，试试减少关键词。</translation>
    </message>
    <message>
        <source>It takes the place of “{fact}”.</source>
        <translation>它将替代“{fact}”。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Change the fact</source>
        <translation>修改记忆</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Forgot “{fact}”.</source>
        <translation>已忘记“{fact}”。</translation>
    </message>
    <message>
        <source>Forget every fact?</source>
        <translation>忘记所有记忆？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Forget all</source>
        <translation>全部忘记</translation>
    </message>
</context>
<context>
    <name>ModelPicker</name>
    <message>
        <source>Larger models</source>
        <translation>更大的模型</translation>
    </message>
    <message>
        <source>Use a file that I have…</source>
        <translation>使用已有的文件…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Download {size}</source>
        <translation>下载（{size}）</translation>
    </message>
    <message numerus="yes">
        <source>{memory} of memory · {disk} free · %n core(s)</source>
        <translation>
            <numerusform>内存 {memory} · 可用空间 {disk} · %n 核</numerusform>
        </translation>
    </message>
    <message>
        <source>Whichever you pick, {base} makes the plans: our adapters are trained for it alone, and it plans better than a model five times its size. The sizes include it, and two small models for searching.</source>
        <translation>无论选哪个，计划都由 {base} 制定：我们的适配器专为它训练，规划效果胜过五倍大的模型。所示大小已包含它和两个用于搜索的小模型。</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>打开设置</translation>
    </message>
    <message>
        <source>The settings file has a mistake. Mend or reset it first.</source>
        <translation>设置文件有错误，请先修复或重置。</translation>
    </message>
    <message>
        <source>You have chosen models of your own. Continue to keep them, or pick one of these.</source>
        <translation>你已自选了模型。点击“继续”保留，或从下面另选一个。</translation>
    </message>
    <message>
        <source>It is copied, with no connection needed, and used for every role. Plans are best with {base}, which our adapters are trained for.</source>
        <translation>文件会被复制（无需联网），并用于所有角色。我们的适配器专为 {base} 训练，用它规划效果最好。</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Small and quick, and the one that our adapters are trained for</source>
        <translation>小巧快速，我们的适配器专为它训练</translation>
    </message>
    <message>
        <source>The default for reading, and the largest that we have measured</source>
        <translation>默认的阅读模型，也是我们评测过的最大模型</translation>
    </message>
    <message>
        <source>The smallest, and too weak for real chores</source>
        <translation>体积最小，但不足以胜任实际工作</translation>
    </message>
    <message>
        <source>English and Chinese</source>
        <translation>支持英文和中文</translation>
    </message>
    <message>
        <source>Larger, and knows many languages</source>
        <translation>更大，支持多种语言</translation>
    </message>
    <message>
        <source>The largest, and knows many languages</source>
        <translation>最大，支持多种语言</translation>
    </message>
    <message>
        <source>Added by you</source>
        <translation>由你添加</translation>
    </message>
    <message>
        <source>Slow on this computer</source>
        <translation>在本机上较慢</translation>
    </message>
    <message>
        <source>Too little memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Too little disk space</source>
        <translation>磁盘空间不足</translation>
    </message>
</context>
<context>
    <name>ModelsSection</name>
    <message>
        <source>Add a model</source>
        <translation>添加模型</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Use the defaults</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>Test the planner</source>
        <translation>测试规划模型</translation>
    </message>
    <message>
        <source>Which model does what</source>
        <translation>模型分工</translation>
    </message>
    <message>
        <source>Speed and memory</source>
        <translation>速度与内存</translation>
    </message>
    <message>
        <source>Does the work in place of these models. Your requests, files and screen are then sent to it.</source>
        <translation>代替这些模型工作。你的请求、文件和屏幕内容都会发送给它。</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>外部服务</translation>
    </message>
    <message>
        <source>Your own server</source>
        <translation>自己的服务器</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>修改…</translation>
    </message>
    <message>
        <source>Fewer leave more of the processor to your other apps.</source>
        <translation>线程越少，留给其他应用的处理器资源越多。</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Only for a build with GPU support, which Checks tells you of. 0 keeps to the processor.</source>
        <translation>仅适用于支持 GPU 的版本，可在“检查”中确认。0 表示只用处理器。</translation>
    </message>
    <message>
        <source>GPU layers</source>
        <translation>GPU 层数</translation>
    </message>
    <message>
        <source>A model that can think does so only after a step has failed. 0 turns that off.</source>
        <translation>会思考的模型只在某一步失败后才思考。设为 0 则关闭。</translation>
    </message>
    <message>
        <source>Tokens for thinking</source>
        <translation>思考的词元数</translation>
    </message>
    <message>
        <source>A model that is not in use gives its memory back, and loads again when it is needed.</source>
        <translation>闲置的模型会释放内存，需要时再重新加载。</translation>
    </message>
    <message>
        <source>Minutes until unloading</source>
        <translation>闲置几分钟后释放</translation>
    </message>
    <message>
        <source>Your server</source>
        <translation>你的服务器</translation>
    </message>
    <message>
        <source>{model}, missing</source>
        <translation>{model}（未安装）</translation>
    </message>
    <message>
        <source>{model}, trained</source>
        <translation>{model}（已训练）</translation>
    </message>
    <message>
        <source>Your requests, and what is read from your files and your screen, are sent to {address}.</source>
        <translation>你的请求，以及从文件和屏幕读取的内容，都会发送到 {address}。</translation>
    </message>
    <message>
        <source>Stop using it</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>These settings need what is not installed yet: {models}.</source>
        <translation>当前设置需要以下尚未安装的模型：{models}。</translation>
    </message>
    <message>
        <source>Download what is missing</source>
        <translation>下载缺少的模型</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>已训练</translation>
    </message>
    <message>
        <source>Not measured by us</source>
        <translation>未经我们评测</translation>
    </message>
    <message>
        <source>On its way</source>
        <translation>获取中</translation>
    </message>
    <message>
        <source>Use for…</source>
        <translation>用于…</translation>
    </message>
    <message>
        <source>Use {model}</source>
        <translation>使用 {model}</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Download {model}</source>
        <translation>下载 {model}</translation>
    </message>
    <message>
        <source>Remove {model}</source>
        <translation>移除 {model}</translation>
    </message>
    <message>
        <source>It is copied into the models folder. This needs no connection.</source>
        <translation>模型会复制到模型文件夹，无需联网。</translation>
    </message>
    <message>
        <source>From this computer…</source>
        <translation>从本机…</translation>
    </message>
    <message>
        <source>From Hugging Face…</source>
        <translation>从 Hugging Face…</translation>
    </message>
    <message>
        <source>Every role</source>
        <translation>所有角色</translation>
    </message>
    <message>
        <source>Our adapters fit only {base}. Expect slower and worse plans from {model}.</source>
        <translation>我们的适配器只适用于 {base}。{model} 的规划会更慢，效果也更差。</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>测试一下</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>What has been downloaded so far is deleted.</source>
        <translation>已下载的部分将被删除。</translation>
    </message>
    <message>
        <source>It is in use. Chores that need it will fail until you choose another, or get it again.</source>
        <translation>该模型正在使用。在你另选模型或重新获取之前，需要它的操作都会失败。</translation>
    </message>
    <message>
        <source>Its file is deleted from the models folder.</source>
        <translation>其文件将从模型文件夹中删除。</translation>
    </message>
    <message>
        <source>Remove {model}?</source>
        <translation>移除 {model}？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
</context>
<context>
    <name>Notifier</name>
    <message>
        <source>{status}: {request}</source>
        <translation>{status}：{request}</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>Not saved. Give a whole number from {least} to {most}, or leave it empty.</source>
        <translation>未保存。请输入 {least} 到 {most} 之间的整数，或留空。</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>{name} is a program or a launcher, so it is not opened from here.</source>
        <translation>{name} 是程序或启动器，不能从这里打开。</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>在文件夹中显示</translation>
    </message>
    <message>
        <source>{name} has been moved or deleted. Ask to find it.</source>
        <translation>{name} 已被移动或删除，可以让我帮你查找。</translation>
    </message>
    <message>
        <source>No app would open {name}. Choose one for it in your system&apos;s settings.</source>
        <translation>没有应用能打开 {name}。请在系统设置中为它选择一个。</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Once, if it cannot be undone</source>
        <translation>无法撤销时询问一次</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>The first few times</source>
        <translation>前几次</translation>
    </message>
    <message>
        <source>Every time</source>
        <translation>每次</translation>
    </message>
    <message>
        <source>Ask me first</source>
        <translation>先询问我</translation>
    </message>
    <message>
        <source>Runs to ask about</source>
        <translation>需要询问的次数</translation>
    </message>
    <message>
        <source>good runs</source>
        <translation>次成功运行</translation>
    </message>
    <message>
        <source>Run once, as soon as it can</source>
        <translation>尽快补运行一次</translation>
    </message>
    <message>
        <source>Skip it</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>If a time is missed</source>
        <translation>错过时间时</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>This computer’s, or one such as Europe/Berlin</source>
        <translation>默认为本机时区，也可填写如 Asia/Shanghai</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>A piece of the title of the one to work in</source>
        <translation>目标窗口标题的一部分</translation>
    </message>
    <message>
        <source>Private desktop</source>
        <translation>独立桌面</translation>
    </message>
    <message>
        <source>Its apps open out of sight, and never take your mouse.</source>
        <translation>应用在后台打开，不会占用你的鼠标。</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>Open job</source>
        <translation>查看任务</translation>
    </message>
    <message>
        <source>Saved the job {name}.</source>
        <translation>已保存任务 {name}。</translation>
    </message>
    <message>
        <source>Undo that</source>
        <translation>撤销该操作</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>“{old}” may now be called “{new}”. I can change the skill to match.</source>
        <translation>“{old}”可能已改名为“{new}”。我可以相应地修改技能。</translation>
    </message>
    <message>
        <source>Repair the skill</source>
        <translation>修复技能</translation>
    </message>
    <message>
        <source>{done} of {steps} steps done</source>
        <translation>已完成 {done} 步，共 {steps} 步</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Partly done</source>
        <translation>部分完成</translation>
    </message>
    <message numerus="yes">
        <source>It had begun %n change(s):</source>
        <translation>
            <numerusform>已开始 %n 项更改：</numerusform>
        </translation>
    </message>
    <message>
        <source>What it had begun</source>
        <translation>已开始的更改</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Cancelled. The rest was not done.</source>
        <translation>已取消，其余部分未执行。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>已取消，未做任何更改。</translation>
    </message>
    <message>
        <source>Review again</source>
        <translation>重新查看</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>It was cut off before it had finished.</source>
        <translation>运行尚未完成就中断了。</translation>
    </message>
    <message>
        <source>It was cut off, and a step may be half done. Check that, then ask anew.</source>
        <translation>运行已中断，某个步骤可能只完成了一半。请检查后重新请求。</translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n change(s) reversed</source>
        <translation>
            <numerusform>已撤销：%n 项更改已还原</numerusform>
        </translation>
    </message>
    <message>
        <source>What was reversed</source>
        <translation>已还原的更改</translation>
    </message>
    <message numerus="yes">
        <source>Not undone: %n change(s) left in place</source>
        <translation>
            <numerusform>未撤销：%n 项更改保持原样</numerusform>
        </translation>
    </message>
    <message>
        <source>What was left</source>
        <translation>未还原的更改</translation>
    </message>
    <message>
        <source>What was done in apps cannot be undone:</source>
        <translation>在应用中的操作无法撤销：</translation>
    </message>
    <message>
        <source>What was done in apps</source>
        <translation>在应用中的操作</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>New job</source>
        <translation>新建任务</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>我的任务</translation>
    </message>
    <message>
        <source>Show more jobs</source>
        <translation>显示更多任务</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Chores that are approved once, and then run by themselves.</source>
        <translation>批准一次，之后自动运行。</translation>
    </message>
</context>
<context>
    <name>Parameter</name>
    <message>
        <source>Files from an earlier step</source>
        <translation>之前步骤的文件</translation>
    </message>
    <message>
        <source>In the folder</source>
        <translation>所在文件夹</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>名称为</translation>
    </message>
    <message>
        <source>Name contains</source>
        <translation>名称包含</translation>
    </message>
    <message>
        <source>Name starts with</source>
        <translation>名称开头为</translation>
    </message>
    <message>
        <source>Name ends with</source>
        <translation>名称结尾为</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>文件类型</translation>
    </message>
    <message>
        <source>Older than</source>
        <translation>早于</translation>
    </message>
    <message>
        <source>Newer than</source>
        <translation>晚于</translation>
    </message>
    <message>
        <source>Changed during</source>
        <translation>修改时段</translation>
    </message>
    <message>
        <source>Larger than</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>Smaller than</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>Only empty ones</source>
        <translation>仅空的</translation>
    </message>
    <message>
        <source>Only the newest</source>
        <translation>仅最新的</translation>
    </message>
    <message>
        <source>Only the oldest</source>
        <translation>仅最旧的</translation>
    </message>
    <message>
        <source>Only the largest</source>
        <translation>仅最大的</translation>
    </message>
    <message>
        <source>Only the smallest</source>
        <translation>仅最小的</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Except the kind</source>
        <translation>排除类型</translation>
    </message>
    <message>
        <source>Except the newest</source>
        <translation>排除最新的</translation>
    </message>
    <message>
        <source>With subfolders</source>
        <translation>包含子文件夹</translation>
    </message>
    <message>
        <source>To</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>By</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Sort into folders</source>
        <translation>归入文件夹</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Other file</source>
        <translation>另一个文件</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>风格</translation>
    </message>
    <message>
        <source>About</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>What to open</source>
        <translation>打开对象</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>控件</translation>
    </message>
    <message>
        <source>Menu item</source>
        <translation>菜单项</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>收件人</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>大小上限</translation>
    </message>
    <message>
        <source>With a chart</source>
        <translation>附带图表</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Add in front</source>
        <translation>添加前缀</translation>
    </message>
    <message>
        <source>Add at the end</source>
        <translation>添加后缀</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Numbering</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>扩展名</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>大小写</translation>
    </message>
    <message>
        <source>Decimal sign</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Old text</source>
        <translation>原文本</translation>
    </message>
    <message>
        <source>New text</source>
        <translation>新文本</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>时长</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Pictures are turned off, so none was kept of this.</source>
        <translation>截图已关闭，因此没有保留画面。</translation>
    </message>
    <message>
        <source>No picture was kept of this. Pictures were off then, or there was no window to be seen.</source>
        <translation>此处没有保留截图。当时截图已关闭，或没有可见的窗口。</translation>
    </message>
    <message>
        <source>This picture is gone or damaged. Old ones are cleared away to save space.</source>
        <translation>这张截图已丢失或损坏。旧截图会被清理以节省空间。</translation>
    </message>
    <message>
        <source>Enlarge the picture</source>
        <translation>放大图片</translation>
    </message>
    <message>
        <source>Picture settings</source>
        <translation>截图设置</translation>
    </message>
    <message>
        <source>This picture has just been cleared away.</source>
        <translation>这张截图刚刚已被清理。</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Describe a chore, or drop files here</source>
        <translation>描述要做的事，或把文件拖到这里</translation>
    </message>
</context>
<context>
    <name>Proposal</name>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Run does it again. If it has happened, go on after it.</source>
        <translation>点击“运行”会再做一次。如果已经完成，可以从下一步继续。</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Here is the plan</source>
        <translation>计划如下</translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation>目前尚未做任何更改。</translation>
    </message>
    <message>
        <source>Changed job: {name}</source>
        <translation>修改任务：{name}</translation>
    </message>
    <message>
        <source>New job: {name}</source>
        <translation>新任务：{name}</translation>
    </message>
    <message>
        <source>What it would do if it ran now</source>
        <translation>如果现在运行，将会</translation>
    </message>
    <message>
        <source>What it would do for a new file</source>
        <translation>出现新文件时，将会</translation>
    </message>
    <message>
        <source>{job} needs you</source>
        <translation>{job} 需要你处理</translation>
    </message>
    <message>
        <source>“{client}” asks for your approval</source>
        <translation>“{client}”请求你的批准</translation>
    </message>
    <message>
        <source>It is another program, and will be told the result.</source>
        <translation>这是另一个程序，结果会告知它。</translation>
    </message>
    <message>
        <source>Row {row} of {rows}, as a dry run</source>
        <translation>试运行第 {row} 行，共 {rows} 行</translation>
    </message>
    <message>
        <source>Here is the rest of the plan</source>
        <translation>剩余计划如下</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) done so far</source>
        <translation>
            <numerusform>已完成 %n 个步骤</numerusform>
        </translation>
    </message>
    <message>
        <source>The plan has changed</source>
        <translation>计划有变</translation>
    </message>
    <message>
        <source>It would now touch other things. Look again.</source>
        <translation>涉及的内容已经变化，请重新确认。</translation>
    </message>
    <message>
        <source>Here is the plan, as you edited it</source>
        <translation>你编辑后的计划如下</translation>
    </message>
    <message>
        <source>It needs more than it was given.</source>
        <translation>所需权限超出了已授予的范围。</translation>
    </message>
    <message>
        <source>The last try failed. {reason}</source>
        <translation>上次尝试失败。{reason}</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n 个步骤</numerusform>
        </translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message numerus="yes">
        <source>Then the same for %n more row(s).</source>
        <translation>
            <numerusform>然后对其余 %n 行执行相同操作。</numerusform>
        </translation>
    </message>
    <message>
        <source>About the file</source>
        <translation>文件说明</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) will go to the trash. Undo brings them back.</source>
        <translation>
            <numerusform>%n 项将移到回收站，可通过撤销恢复。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo cannot take back what a server’s tool does.</source>
        <translation>服务器的工具所做的操作无法撤销。</translation>
    </message>
    <message>
        <source>Undo cannot take back what is done in apps or to the clipboard.</source>
        <translation>在应用中或对剪贴板的操作无法撤销。</translation>
    </message>
    <message>
        <source>Edit step {number}</source>
        <translation>编辑第 {number} 步</translation>
    </message>
    <message>
        <source>Remove step {number}</source>
        <translation>移除第 {number} 步</translation>
    </message>
    <message>
        <source>How it was understood</source>
        <translation>理解结果</translation>
    </message>
    <message>
        <source>What step {number} touches</source>
        <translation>第 {number} 步涉及的内容</translation>
    </message>
    <message>
        <source>When</source>
        <translation>何时</translation>
    </message>
    <message>
        <source>What it may do</source>
        <translation>可执行的操作</translation>
    </message>
    <message>
        <source>It may change nothing.</source>
        <translation>不允许做任何更改。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Save the job</source>
        <translation>保存任务</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>允许一次</translation>
    </message>
    <message>
        <source>Always allow…</source>
        <translation>始终允许…</translation>
    </message>
    <message>
        <source>It has happened</source>
        <translation>已经完成</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>It does nothing until it is due.</source>
        <translation>触发之前不会执行任何操作。</translation>
    </message>
    <message>
        <source>Use its skills as they are now</source>
        <translation>使用技能的当前版本</translation>
    </message>
    <message>
        <source>This runs the plan, and lets this job do the following without asking:</source>
        <translation>将运行此计划，并允许该任务免询问执行以下操作：</translation>
    </message>
    <message>
        <source>This runs the plan, and allows the following without a preview:</source>
        <translation>将运行此计划，并允许以下操作不经预览直接执行：</translation>
    </message>
    <message>
        <source>You can take a permission back on the Skills page.</source>
        <translation>你可以在“技能”页收回权限。</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Allow this from now on?</source>
        <translation>今后都允许吗？</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>始终允许</translation>
    </message>
    <message>
        <source>Only for this run</source>
        <translation>仅限本次运行</translation>
    </message>
</context>
<context>
    <name>QuickBar</name>
    <message>
        <source>Quick bar</source>
        <translation>快捷栏</translation>
    </message>
    <message>
        <source>Open the window</source>
        <translation>打开窗口</translation>
    </message>
    <message>
        <source>Run the skill</source>
        <translation>运行技能</translation>
    </message>
    <message>
        <source>Get one</source>
        <translation>去获取</translation>
    </message>
    <message>
        <source>There is no model yet, so only saved skills can run.</source>
        <translation>还没有模型，目前只能运行已保存的技能。</translation>
    </message>
    <message>
        <source>Open in the chat</source>
        <translation>在对话中打开</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>Type your answer</source>
        <translation>输入你的回答</translation>
    </message>
    <message>
        <source>Ask for something more</source>
        <translation>还需要做什么</translation>
    </message>
    <message>
        <source>Describe a chore, or find a skill</source>
        <translation>描述要做的事，或搜索技能</translation>
    </message>
    <message>
        <source>Enter runs it, Esc goes back</source>
        <translation>Enter 运行，Esc 返回</translation>
    </message>
    <message>
        <source>Esc stops it</source>
        <translation>按 Esc 停止</translation>
    </message>
    <message>
        <source>Esc closes</source>
        <translation>Esc 关闭</translation>
    </message>
    <message>
        <source>↑ ↓ to choose, Enter to go on, Esc to close</source>
        <translation>↑ ↓ 选择，Enter 继续，Esc 关闭</translation>
    </message>
    <message>
        <source>A request may have {0} characters. For a long text, select it in its app first.</source>
        <translation>请求最多 {0} 个字符。长文本请先在原应用中选中。</translation>
    </message>
    <message>
        <source>Words do not approve a plan. Press Run, or Ctrl+Enter.</source>
        <translation>输入文字不能批准计划。请点击“运行”或按 Ctrl+Enter。</translation>
    </message>
</context>
<context>
    <name>QuickLine</name>
    <message>
        <source>Quick request</source>
        <translation>快捷请求</translation>
    </message>
</context>
<context>
    <name>Quote</name>
    <message>
        <source>Quote</source>
        <translation>引文</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>RecordModel</name>
    <message>
        <source>{name} (file moved or deleted)</source>
        <translation>{name}（文件已移动或删除）</translation>
    </message>
    <message>
        <source>Check this row</source>
        <translation>请核对此行</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Success</source>
        <translation>成功率</translation>
    </message>
    <message>
        <source>Typical run</source>
        <translation>典型用时</translation>
    </message>
    <message>
        <source>Fallbacks</source>
        <translation>备用方案</translation>
    </message>
    <message>
        <source>Your thumbs</source>
        <translation>你的评价</translation>
    </message>
    <message>
        <source>Runs by day</source>
        <translation>每日运行次数</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>耗时分布</translation>
    </message>
    <message>
        <source>Half of the runs stay within p50, and 95% within p95.</source>
        <translation>一半的运行用时不超过 p50，95% 不超过 p95。</translation>
    </message>
    <message>
        <source>Top failures</source>
        <translation>常见失败原因</translation>
    </message>
    <message>
        <source>No run has failed.</source>
        <translation>没有失败的运行。</translation>
    </message>
    <message>
        <source>Success by skill</source>
        <translation>各技能成功率</translation>
    </message>
    <message>
        <source>No skill has run. Ask for a chore in Chat.</source>
        <translation>还没有运行过技能。去“对话”里提个请求吧。</translation>
    </message>
    <message>
        <source>Success by job</source>
        <translation>各任务成功率</translation>
    </message>
    <message>
        <source>No job has run. Make one in Jobs.</source>
        <translation>还没有运行过任务。去“任务”里创建一个吧。</translation>
    </message>
    <message>
        <source>Health report</source>
        <translation>运行状况报告</translation>
    </message>
    <message>
        <source>Nothing ran in this period</source>
        <translation>这段时间没有运行记录</translation>
    </message>
    <message>
        <source>Choose a longer period, or ask for a chore. You will see what works, what fails and how fast.</source>
        <translation>请选择更长的时间范围，或提个请求。这里会显示哪些成功、哪些失败以及速度如何。</translation>
    </message>
    <message>
        <source>Ask for something</source>
        <translation>提个请求</translation>
    </message>
    <message>
        <source>Adding up the runs…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>{done} done, {failed} failed</source>
        <translation>{done} 次完成，{failed} 次失败</translation>
    </message>
    <message>
        <source>95% within {time}</source>
        <translation>95% 不超过 {time}</translation>
    </message>
    <message>
        <source>None has finished</source>
        <translation>尚无已结束的运行</translation>
    </message>
    <message numerus="yes">
        <source>and %n new plan(s)</source>
        <translation>
            <numerusform>另有 %n 次重新规划</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} up</source>
        <translation>{0} 个赞</translation>
    </message>
    <message>
        <source>and {0} down</source>
        <translation>{0} 个踩</translation>
    </message>
    <message>
        <source>Rate a finished run</source>
        <translation>为已完成的运行评价</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>整次运行</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Seeing</source>
        <translation>识别画面</translation>
    </message>
    <message>
        <source>Acting</source>
        <translation>执行操作</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>p50 {p50} · p95 {p95}</source>
        <translation>p50 {p50} · p95 {p95}</translation>
    </message>
    <message>
        <source>It was cut off, by a crash or a shutdown</source>
        <translation>因崩溃或关机而中断</translation>
    </message>
    <message>
        <source>Skill “{skill}”</source>
        <translation>技能“{skill}”</translation>
    </message>
    <message>
        <source>Open the latest example</source>
        <translation>查看最近一例</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n 次运行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RetentionSection</name>
    <message>
        <source>Keep pictures</source>
        <translation>保留截图</translation>
    </message>
    <message>
        <source>Of the window, after each click or key, to step through in History. They show what it showed.</source>
        <translation>每次点击或按键后截取窗口，供你在“历史”中逐步回看。截图包含窗口当时显示的内容。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>截图</translation>
    </message>
    <message>
        <source>Older pictures and copies are deleted when the next run starts.</source>
        <translation>过期的截图和副本会在下次运行开始时删除。</translation>
    </message>
    <message>
        <source>Days to keep</source>
        <translation>保留天数</translation>
    </message>
    <message>
        <source>Megabytes to keep</source>
        <translation>保留容量（MB）</translation>
    </message>
    <message>
        <source>Of pictures, and as much of copies. The oldest go first.</source>
        <translation>截图和副本各有这么多容量，最旧的先删除。</translation>
    </message>
    <message>
        <source>Undo needs a copy of each file that a run wrote over. The list of runs itself is always kept.</source>
        <translation>撤销需要被覆盖文件的副本。运行记录本身会始终保留。</translation>
    </message>
    <message>
        <source>Pictures, and copies for undo</source>
        <translation>截图与撤销副本</translation>
    </message>
</context>
<context>
    <name>Roles</name>
    <message>
        <source>Planner</source>
        <translation>规划模型</translation>
    </message>
    <message>
        <source>Turns your words into a plan</source>
        <translation>把你的话变成计划</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>操作模型</translation>
    </message>
    <message>
        <source>Works out the clicks in an app</source>
        <translation>决定在应用中如何点击</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>阅读模型</translation>
    </message>
    <message>
        <source>Summarises, and answers questions</source>
        <translation>总结内容、回答问题</translation>
    </message>
    <message>
        <source>Clerk</source>
        <translation>提取模型</translation>
    </message>
    <message>
        <source>Queries tables, and picks out fields</source>
        <translation>查询表格、提取字段</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>核查模型</translation>
    </message>
    <message>
        <source>No built-in skill uses it at present</source>
        <translation>目前没有内置技能使用它</translation>
    </message>
</context>
<context>
    <name>RuleDialog</name>
    <message>
        <source>Every skill</source>
        <translation>所有技能</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>What</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任何位置</translation>
    </message>
    <message>
        <source>In a folder</source>
        <translation>某个文件夹</translation>
    </message>
    <message>
        <source>In an app</source>
        <translation>某个应用</translation>
    </message>
    <message>
        <source>App</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Such as firefox</source>
        <translation>例如 firefox</translation>
    </message>
    <message>
        <source>Choose an app</source>
        <translation>选择应用</translation>
    </message>
    <message>
        <source>MCP client</source>
        <translation>MCP 客户端</translation>
    </message>
    <message>
        <source>Leave empty, unless it is for another program</source>
        <translation>若不是给其他程序用的，请留空</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>处理方式</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Anything that it does</source>
        <translation>它的所有操作</translation>
    </message>
    <message>
        <source>It acts without showing you the plan first.</source>
        <translation>直接执行，不先显示计划。</translation>
    </message>
    <message>
        <source>You see the plan first, even where a wider rule allows it.</source>
        <translation>即使范围更大的规则允许，也会先显示计划。</translation>
    </message>
    <message>
        <source>It is refused, whatever you approve.</source>
        <translation>一律拒绝，即使你批准也不例外。</translation>
    </message>
    <message>
        <source>This lets every skill change files and use apps without asking.</source>
        <translation>这将允许所有技能不经询问就更改文件和操作应用。</translation>
    </message>
    <message>
        <source>No installed apps were found. Type the program&apos;s name.</source>
        <translation>未找到已安装的应用，请输入程序名称。</translation>
    </message>
    <message>
        <source>Name a folder, or choose one.</source>
        <translation>请输入或选择文件夹。</translation>
    </message>
    <message>
        <source>Name an app, or choose one.</source>
        <translation>请输入或选择应用。</translation>
    </message>
    <message>
        <source>No installed app is called “{app}”. The rule holds only for a program of exactly that name.</source>
        <translation>没有名为“{app}”的已安装应用。此规则只对名称完全一致的程序生效。</translation>
    </message>
    <message>
        <source>The rule is saved.</source>
        <translation>规则已保存。</translation>
    </message>
</context>
<context>
    <name>RuleList</name>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
</context>
<context>
    <name>RuleRow</name>
    <message>
        <source>Decision</source>
        <translation>处理方式</translation>
    </message>
    <message>
        <source>Allow it again</source>
        <translation>重新允许</translation>
    </message>
    <message>
        <source>Change the rule</source>
        <translation>修改规则</translation>
    </message>
    <message>
        <source>Remove the rule</source>
        <translation>移除规则</translation>
    </message>
    <message>
        <source>Every skill</source>
        <translation>所有技能</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>任何操作</translation>
    </message>
    <message>
        <source>{what} in {where}</source>
        <translation>在 {where} 中{what}</translation>
    </message>
    <message>
        <source>{what}, anywhere</source>
        <translation>{what}（任何位置）</translation>
    </message>
    <message>
        <source>Lapsed: {skill} has changed</source>
        <translation>已失效：{skill} 已更改</translation>
    </message>
    <message>
        <source>Lapsed: {skill} is gone</source>
        <translation>已失效：{skill} 已不存在</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>询问</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Trust a folder</source>
        <translation>信任文件夹</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信任</translation>
    </message>
    <message>
        <source>Change the rule</source>
        <translation>修改规则</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>RunCard</name>
    <message>
        <source>Ctrl+Enter saves the job, Esc cancels it</source>
        <translation>Ctrl+Enter 保存任务，Esc 取消</translation>
    </message>
    <message>
        <source>Ctrl+Enter runs the plan, Esc cancels it</source>
        <translation>Ctrl+Enter 运行计划，Esc 取消</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>正在加载模型…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
    <message>
        <source>Trying the change out…</source>
        <translation>正在试运行更改…</translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation>正在撤销…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) could not be undone.</source>
        <translation>
            <numerusform>有 %n 项更改无法撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>The earlier request is undone.</source>
        <translation>之前的请求已撤销。</translation>
    </message>
    <message>
        <source>The skill is repaired. Run it again.</source>
        <translation>技能已修复，请重新运行。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>A plan waits for you.</source>
        <translation>有计划等你确认。</translation>
    </message>
</context>
<context>
    <name>RunList</name>
    <message>
        <source>Search the history</source>
        <translation>搜索历史</translation>
    </message>
    <message>
        <source>Search requests and answers</source>
        <translation>搜索请求和回答</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>全部结果</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Waiting or asking</source>
        <translation>等待或询问中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Stopped or declined</source>
        <translation>已停止或已拒绝</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>已错过</translation>
    </message>
    <message>
        <source>Me and my jobs</source>
        <translation>我和我的任务</translation>
    </message>
    <message>
        <source>Asked by me</source>
        <translation>由我发起</translation>
    </message>
    <message>
        <source>Run by a job</source>
        <translation>由任务运行</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Who asked</source>
        <translation>发起者</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>较新</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>较早</translation>
    </message>
    <message>
        <source>Each request and each run of a job is kept here, step by step, on this computer alone.</source>
        <translation>每个请求和每次任务运行都会逐步记录在这里，且只保存在本机。</translation>
    </message>
    <message>
        <source>Ask for something</source>
        <translation>提个请求</translation>
    </message>
    <message>
        <source>Nothing has run yet</source>
        <translation>还没有运行记录</translation>
    </message>
    <message>
        <source>Try fewer words, or another outcome.</source>
        <translation>试试减少关键词，或换一种结果。</translation>
    </message>
    <message>
        <source>Show all runs</source>
        <translation>显示全部运行</translation>
    </message>
    <message>
        <source>No run matches</source>
        <translation>没有匹配的运行</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Show all {0}</source>
        <translation>显示全部 {0} 项</translation>
    </message>
    <message numerus="yes">
        <source>{percent}% of %n run(s)</source>
        <translation>
            <numerusform>{percent}%（共 %n 次）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SecretDialog</name>
    <message>
        <source>Replace the secret</source>
        <translation>替换密码</translation>
    </message>
    <message>
        <source>Add a secret</source>
        <translation>添加密码</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>bank</source>
        <translation>bank</translation>
    </message>
    <message>
        <source>Apps</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Apps that it may be typed into</source>
        <translation>允许输入到哪些应用</translation>
    </message>
    <message>
        <source>No apps are listed here. Type the name of the program.</source>
        <translation>这里没有可选的应用，请输入程序名称。</translation>
    </message>
    <message>
        <source>There is a secret of that name. Choose another name, or replace that one.</source>
        <translation>已有同名密码。请换个名称，或替换该密码。</translation>
    </message>
    <message>
        <source>Name each app that it may be typed into, such as firefox.</source>
        <translation>请列出允许输入该密码的应用，例如 firefox。</translation>
    </message>
    <message>
        <source>Asking the keyring…</source>
        <translation>正在访问密钥环…</translation>
    </message>
    <message>
        <source>Kept, but no installed app is called {app}. Only a program of exactly that name gets it.</source>
        <translation>已保存，但没有名为 {app} 的已安装应用。只有名称完全一致的程序才能获得它。</translation>
    </message>
    <message>
        <source>Kept. In a request, say {mention}.</source>
        <translation>已保存。在请求中写 {mention} 即可使用。</translation>
    </message>
</context>
<context>
    <name>SecretsSection</name>
    <message>
        <source>Add one, and a request can have it typed: “type {example} and press Enter”.</source>
        <translation>添加后，就能在请求中让它代为输入：“输入 {example} 然后按回车”。</translation>
    </message>
    <message>
        <source>No secrets yet</source>
        <translation>还没有密码</translation>
    </message>
    <message>
        <source>They stay in your system’s keyring. The model never sees one, and each is typed only into the apps that you name.</source>
        <translation>密码保存在系统密钥环中。模型永远看不到，且只会输入到你指定的应用里。</translation>
    </message>
    <message>
        <source>Add a secret…</source>
        <translation>添加密码…</translation>
    </message>
    <message>
        <source>Passwords</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>May be typed into {apps}</source>
        <translation>可输入到 {apps}</translation>
    </message>
    <message>
        <source>Copy {mention}, to put in a request</source>
        <translation>复制 {mention}，用在请求中</translation>
    </message>
    <message>
        <source>Replace {name}</source>
        <translation>替换 {name}</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>移除 {name}</translation>
    </message>
    <message>
        <source>Copied {mention}.</source>
        <translation>已复制 {mention}。</translation>
    </message>
    <message>
        <source>It is taken out of the keyring, and skills and jobs that type it will fail.</source>
        <translation>它将从密钥环中删除，需要输入它的技能和任务都会失败。</translation>
    </message>
    <message>
        <source>Remove the secret {name}?</source>
        <translation>移除密码 {name}？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>ServerDialog</name>
    <message>
        <source>Use your own server</source>
        <translation>使用自己的服务器</translation>
    </message>
    <message>
        <source>Send requests there</source>
        <translation>将请求发送到该地址</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The server’s own choice</source>
        <translation>由服务器决定</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>None, or the one that is kept for this address</source>
        <translation>不使用，或沿用为此地址保存的密钥</translation>
    </message>
    <message>
        <source>Your requests, and what is read from your files and your screen, will go to this address.</source>
        <translation>你的请求，以及从文件和屏幕读取的内容，都将发送到此地址。</translation>
    </message>
    <message>
        <source>For llama-server, vLLM or Ollama, which needs the model’s name. The key is kept in your system’s keyring, and sent only to this address.</source>
        <translation>适用于 llama-server、vLLM 或 Ollama（Ollama 需要填写模型名称）。密钥保存在系统密钥环中，只会发送到此地址。</translation>
    </message>
    <message>
        <source>Give an address such as http://127.0.0.1:8080.</source>
        <translation>请输入地址，例如 http://127.0.0.1:8080。</translation>
    </message>
</context>
<context>
    <name>ServiceNotice</name>
    <message>
        <source>The background service is not running, so no job will start by itself.</source>
        <translation>后台服务未运行，任务不会自动开始。</translation>
    </message>
    <message>
        <source>Start it</source>
        <translation>启动服务</translation>
    </message>
    <message>
        <source>Starting the background service…</source>
        <translation>正在启动后台服务…</translation>
    </message>
    <message>
        <source>The background service did not start. {log} may say why.</source>
        <translation>后台服务未能启动，原因可查看 {log}。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>After a restart, jobs run only once you have opened this window.</source>
        <translation>重启电脑后，需要先打开此窗口，任务才会运行。</translation>
    </message>
    <message>
        <source>Start at login…</source>
        <translation>登录时启动…</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy {command}</source>
        <translation>复制 {command}</translation>
    </message>
    <message>
        <source>No app here opens {path}. Open it from your file manager or editor.</source>
        <translation>没有应用能打开 {path}。请用文件管理器或编辑器打开。</translation>
    </message>
    <message>
        <source>That is plain http, so others on the network can read it all, and the key. Use https.</source>
        <translation>这是未加密的 http，网络上的其他人可以看到全部内容和密钥。请改用 https。</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>General</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Changes are saved as you make them.</source>
        <translation>更改会自动保存。</translation>
    </message>
    <message>
        <source>The settings file has a mistake, and no chore runs until it is mended.
{error}</source>
        <translation>设置文件有错误，修复前无法运行。
{error}</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>重置…</translation>
    </message>
    <message>
        <source>The choice of models, the keys and the limits go back to their defaults. A copy is kept.</source>
        <translation>模型选择、快捷键和各项限制将恢复默认。原设置会留有副本。</translation>
    </message>
    <message>
        <source>Reset the settings?</source>
        <translation>重置设置？</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>The settings are reset. The old ones are in {name}.</source>
        <translation>设置已重置，原设置保存在 {name}。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Search conversations</source>
        <translation>搜索对话</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>对话列表</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Stop everything (Esc)</source>
        <translation>全部停止 (Esc)</translation>
    </message>
    <message>
        <source>New chat</source>
        <translation>新对话</translation>
    </message>
    <message>
        <source>New chat (Ctrl+N)</source>
        <translation>新对话（Ctrl+N）</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>正在加载模型…</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>At work</source>
        <translation>正在工作</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>尚无模型</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未就绪</translation>
    </message>
    <message>
        <source>Using your server at {address}</source>
        <translation>正在使用你的服务器 {address}</translation>
    </message>
    <message>
        <source>Sent unencrypted to {address}</source>
        <translation>未经加密发送到 {address}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Nothing found. Try fewer words.</source>
        <translation>没有找到，试试减少关键词。</translation>
    </message>
    <message>
        <source>What you ask for is kept here.</source>
        <translation>你的请求会保存在这里。</translation>
    </message>
    <message numerus="yes">
        <source>%n waiting for you</source>
        <translation>
            <numerusform>%n 项等你处理</numerusform>
        </translation>
    </message>
    <message>
        <source>Run {skill}</source>
        <translation>运行 {skill}</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话内容</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Rename the conversation</source>
        <translation>重命名对话</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Its runs stay in History, where they can still be undone.</source>
        <translation>其运行记录会保留在“历史”中，仍可撤销。</translation>
    </message>
    <message>
        <source>Remove this conversation?</source>
        <translation>移除此对话？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>SkillsPage</name>
    <message>
        <source>All skills</source>
        <translation>全部技能</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Search skills</source>
        <translation>搜索技能</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Save or cancel your changes to this skill first.</source>
        <translation>请先保存或取消对此技能的更改。</translation>
    </message>
    <message>
        <source>There is no skill {name}. It may have been removed.</source>
        <translation>找不到技能 {name}，可能已被移除。</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>自带</translation>
    </message>
    <message>
        <source>From MCP servers</source>
        <translation>来自 MCP 服务器</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>有错误</translation>
    </message>
    <message>
        <source>Try fewer words, or show the chore once and have it recorded.</source>
        <translation>试试减少关键词，或演示一遍，把它录制下来。</translation>
    </message>
    <message>
        <source>Record a skill</source>
        <translation>录制技能</translation>
    </message>
    <message>
        <source>No skill fits</source>
        <translation>没有匹配的技能</translation>
    </message>
</context>
<context>
    <name>Starter</name>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>About the rows</source>
        <translation>各行说明</translation>
    </message>
    <message>
        <source>Do without the spreadsheet</source>
        <translation>不使用表格</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>You see the plan first. Ctrl+Enter</source>
        <translation>会先显示计划。Ctrl+Enter</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>定时</translation>
    </message>
    <message>
        <source>For each row…</source>
        <translation>逐行运行…</translation>
    </message>
    <message>
        <source>Run it once for each row of a spreadsheet</source>
        <translation>对表格的每一行各运行一次</translation>
    </message>
    <message>
        <source>It has nothing to fill in.</source>
        <translation>无需填写任何内容。</translation>
    </message>
    <message>
        <source>Run {skill}</source>
        <translation>运行 {skill}</translation>
    </message>
    <message>
        <source>Spreadsheets (*.xlsx *.xls *.xlsm *.ods *.csv *.tsv);;All files (*)</source>
        <translation>表格 (*.xlsx *.xls *.xlsm *.ods *.csv *.tsv);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Run once for each row</source>
        <translation>每行运行一次</translation>
    </message>
    <message>
        <source>Best sheet</source>
        <translation>自动选择工作表</translation>
    </message>
    <message>
        <source>Not used: {columns}.</source>
        <translation>未使用：{columns}。</translation>
    </message>
    <message numerus="yes">
        <source>It runs once for each of %n row(s).</source>
        <translation>
            <numerusform>共 %n 行，每行运行一次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Run {skill} for each row of {file}</source>
        <translation>对 {file} 的每一行运行 {skill}</translation>
    </message>
</context>
<context>
    <name>State</name>
    <message>
        <source>Finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation>未批准</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>待回答</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>已错过</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>Run {skill}</source>
        <translation>运行 {skill}</translation>
    </message>
    <message>
        <source>{0} files</source>
        <translation> {0} 文件</translation>
    </message>
    <message>
        <source>the earlier result</source>
        <translation>之前的结果</translation>
    </message>
    <message>
        <source>that folder</source>
        <translation>该文件夹</translation>
    </message>
    <message>
        <source>the files that were used earlier</source>
        <translation>之前用到的文件</translation>
    </message>
    <message>
        <source>those files</source>
        <translation>这些文件</translation>
    </message>
    <message>
        <source>the result of step {0}</source>
        <translation>第 {0} 步的结果</translation>
    </message>
    <message>
        <source>the folder from step {0}</source>
        <translation>第 {0} 步的文件夹</translation>
    </message>
    <message>
        <source>the files that step {0} used</source>
        <translation>第 {0} 步用到的文件</translation>
    </message>
    <message>
        <source>the files from step {0}</source>
        <translation>第 {0} 步得到的文件</translation>
    </message>
    <message>
        <source>the {kind}</source>
        <translation>{kind}</translation>
    </message>
    <message>
        <source>files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>the {kind} named {name}</source>
        <translation>名为{name}的{kind}</translation>
    </message>
    <message>
        <source>{what} among {files}</source>
        <translation>{files}中的{what}</translation>
    </message>
    <message>
        <source>{name}[ number {nth}][ beside {near}]</source>
        <translation>[{near}旁边的][第 {nth} 个]{name}</translation>
    </message>
    <message>
        <source>the {role}</source>
        <translation>{role}</translation>
    </message>
    <message>
        <source>Zip {files}[ into {to}]</source>
        <translation>压缩{files}[，保存为{to}]</translation>
    </message>
    <message>
        <source>Unzip {files}[ into {to}]</source>
        <translation>解压{files}[到{to}]</translation>
    </message>
    <message>
        <source>Move {files} to {to}</source>
        <translation>把{files}移到{to}</translation>
    </message>
    <message>
        <source>Copy {files} to {to}</source>
        <translation>把{files}复制到{to}</translation>
    </message>
    <message>
        <source>Put {files} in the trash</source>
        <translation>把{files}移到回收站</translation>
    </message>
    <message>
        <source>Make the folder {path}</source>
        <translation>新建文件夹{path}</translation>
    </message>
    <message>
        <source>Sort {files} into subfolders by {by}[, in {to}]</source>
        <translation>把{files}按{by}整理到子文件夹[，放在{to}中]</translation>
    </message>
    <message>
        <source>Look in {files} for the answer to {question}</source>
        <translation>在{files}中查找{question}的答案</translation>
    </message>
    <message>
        <source>Copy the folder {folder} to {to}, under today’s date</source>
        <translation>把文件夹{folder}复制到{to}，以今天的日期命名</translation>
    </message>
    <message>
        <source>Label [{text}][{files}] as one of {label}[, and sort them into folders{sort}]</source>
        <translation>把[{text}][{files}]归为{label}中的一类[，并整理到对应文件夹{sort}]</translation>
    </message>
    <message>
        <source>Put {text} on the clipboard</source>
        <translation>把{text}复制到剪贴板</translation>
    </message>
    <message>
        <source>Read the clipboard</source>
        <translation>读取剪贴板</translation>
    </message>
    <message>
        <source>Compare {file} with {other}[ by {by}] and show {show}[, saving to {to}]</source>
        <translation>[按{by}]比较{file}和{other}，显示{show}[，保存到{to}]</translation>
    </message>
    <message>
        <source>Reword [{text}][{files}][ to be {style}]</source>
        <translation>改写[{text}][{files}][，风格为{style}]</translation>
    </message>
    <message>
        <source>Draft {about}[, from {source}]</source>
        <translation>[根据{source}]起草{about}</translation>
    </message>
    <message>
        <source>Merge {files}[ into {to}]</source>
        <translation>合并{files}[，保存为{to}]</translation>
    </message>
    <message>
        <source>Convert [the sheet {sheet} of ]{files} to {format}[, saving to {to}]</source>
        <translation>把{files}[的工作表{sheet}]转换为 {format}[，保存到{to}]</translation>
    </message>
    <message>
        <source>Open {target}</source>
        <translation>打开{target}</translation>
    </message>
    <message>
        <source>Switch to the window {window}</source>
        <translation>切换到窗口{window}</translation>
    </message>
    <message>
        <source>Close the window[ {window}]</source>
        <translation>关闭窗口[{window}]</translation>
    </message>
    <message>
        <source>Click {control}[ in the window {window}]</source>
        <translation>[在窗口{window}中]点击{control}</translation>
    </message>
    <message>
        <source>Choose {item} from the menu[ in the window {window}]</source>
        <translation>[在窗口{window}中]选择菜单项{item}</translation>
    </message>
    <message>
        <source>Type {text}[ in the window {window}]</source>
        <translation>[在窗口{window}中]输入{text}</translation>
    </message>
    <message>
        <source>Press {keys}[ in the window {window}]</source>
        <translation>[在窗口{window}中]按下{keys}</translation>
    </message>
    <message>
        <source>Save the document[ in the window {window}][ as {file}]</source>
        <translation>保存[窗口{window}中的]文档[，存为{file}]</translation>
    </message>
    <message>
        <source>Open {file} through the Open dialog[ in the window {window}]</source>
        <translation>[在窗口{window}中]通过“打开”对话框打开{file}</translation>
    </message>
    <message>
        <source>Take a screenshot[ of the window {window}][, saving to {to}]</source>
        <translation>[对窗口{window}]截图[，保存到{to}]</translation>
    </message>
    <message>
        <source>Read what is shown[ in the window {window}]</source>
        <translation>读取[窗口{window}中]显示的内容</translation>
    </message>
    <message>
        <source>Find {files}, leaving out unfinished downloads</source>
        <translation>查找{files}，跳过未下载完的</translation>
    </message>
    <message>
        <source>Look for duplicates among {files}</source>
        <translation>在{files}中查找重复文件</translation>
    </message>
    <message>
        <source>Pull {field} out of [{text}][{files}][, saving to {to}]</source>
        <translation>从[{text}][{files}]中提取{field}[，保存到{to}]</translation>
    </message>
    <message>
        <source>Rename {files} by their {field}</source>
        <translation>按{field}重命名{files}</translation>
    </message>
    <message>
        <source>Add up the totals of {files}</source>
        <translation>汇总{files}的总额</translation>
    </message>
    <message>
        <source>Add the new rows of [the sheet {sheet} of ]{files} to {to}</source>
        <translation>把{files}[的工作表{sheet}]中的新行添加到{to}</translation>
    </message>
    <message>
        <source>Open a mail draft[ to {recipient}][ with {files} attached][, titled {subject}][, saying {text}]</source>
        <translation>打开邮件草稿[，收件人为{recipient}][，附上{files}][，主题为{subject}][，正文为{text}]</translation>
    </message>
    <message>
        <source>Work the app[ in the window {window}] to reach the goal {goal}[, with what {source} shows]</source>
        <translation>[在窗口{window}中]操作应用以完成{goal}[，参考{source}显示的内容]</translation>
    </message>
    <message>
        <source>Split {files}[, taking pages {pages}][, saving to {to}]</source>
        <translation>拆分{files}[，提取页面{pages}][，保存到{to}]</translation>
    </message>
    <message>
        <source>Turn [pages {pages} of ]{files}[ {turn}][, saving to {to}]</source>
        <translation>把{files}[的页面{pages}]旋转[（{turn}）][，保存到{to}]</translation>
    </message>
    <message>
        <source>Shrink {files}[ to under {under}][, saving to {to}]</source>
        <translation>缩小{files}[至{under}以内][，保存到{to}]</translation>
    </message>
    <message>
        <source>Sort {files} into subfolders by when they were taken[, per {by}][, in {to}]</source>
        <translation>把{files}按拍摄时间整理到子文件夹[，按{by}分组][，放在{to}中]</translation>
    </message>
    <message>
        <source>Proofread [{text}][{files}]</source>
        <translation>校对[{text}][{files}]</translation>
    </message>
    <message>
        <source>Work out {ask} from [the sheet {sheet} of ]{files}[, with a chart{chart}][, saving to {to}]</source>
        <translation>根据{files}[的工作表{sheet}]计算{ask}[，并生成图表{chart}][，保存到{to}]</translation>
    </message>
    <message>
        <source>Remember {fact}</source>
        <translation>记住{fact}</translation>
    </message>
    <message>
        <source>Show what is remembered[ about {about}]</source>
        <translation>显示[关于{about}的]记忆</translation>
    </message>
    <message>
        <source>Forget {about}</source>
        <translation>忘记{about}</translation>
    </message>
    <message>
        <source>Rename {files}[ to {to}][, replacing {replace}][ with {by_text}][, adding {prefix} in front][, adding {suffix} at the end][, numbered {number}][, with the extension {extension}][, in {case}]</source>
        <translation>重命名{files}[为{to}][，替换{replace}][为{by_text}][，添加前缀{prefix}][，添加后缀{suffix}][，编号为{number}][，扩展名改为{extension}][，改为{case}]</translation>
    </message>
    <message>
        <source>Check whether the window shows {text}</source>
        <translation>检查窗口是否显示{text}</translation>
    </message>
    <message>
        <source>Write a report on [the sheet {sheet} of ]{file}[ by {by}][, saving to {to}]</source>
        <translation>[按{by}]为{file}[的工作表{sheet}]撰写报告[，保存到{to}]</translation>
    </message>
    <message>
        <source>Find {files}</source>
        <translation>查找{files}</translation>
    </message>
    <message>
        <source>Count {files}</source>
        <translation>统计{files}的数量</translation>
    </message>
    <message>
        <source>Read the selected text[ in the window {window}]</source>
        <translation>读取[窗口{window}中]选中的文字</translation>
    </message>
    <message>
        <source>Replace the selected text, {old}, with {new}[ in the window {window}]</source>
        <translation>[在窗口{window}中]把选中的文字（{old}）替换为{new}</translation>
    </message>
    <message>
        <source>Show the notification {text}</source>
        <translation>显示通知{text}</translation>
    </message>
    <message>
        <source>Wait {time}</source>
        <translation>等待{time}</translation>
    </message>
    <message>
        <source>Summarize [{text}][{files}]</source>
        <translation>总结[{text}][{files}]</translation>
    </message>
    <message>
        <source>Read {files}</source>
        <translation>读取{files}</translation>
    </message>
    <message>
        <source>Write the file {file}[ with {text}]</source>
        <translation>写入文件{file}[，内容为{text}]</translation>
    </message>
    <message>
        <source>Add {text} to the end of {file}</source>
        <translation>把{text}追加到{file}末尾</translation>
    </message>
    <message>
        <source>Click {target}</source>
        <translation>点击{target}</translation>
    </message>
    <message>
        <source>Double-click {target}</source>
        <translation>双击{target}</translation>
    </message>
    <message>
        <source>Right-click {target}</source>
        <translation>右键点击{target}</translation>
    </message>
    <message>
        <source>Point at {target}</source>
        <translation>指向{target}</translation>
    </message>
    <message>
        <source>Check [{target}][the window{untargeted}]</source>
        <translation>检查[{target}][窗口{untargeted}]</translation>
    </message>
    <message>
        <source>Tick {target}</source>
        <translation>勾选{target}</translation>
    </message>
    <message>
        <source>Untick {target}</source>
        <translation>取消勾选{target}</translation>
    </message>
    <message>
        <source>Fill {target} with {text}</source>
        <translation>在{target}中填入{text}</translation>
    </message>
    <message>
        <source>Drag {target}[ onto {onto_name}][ to {text}]</source>
        <translation>拖动{target}[到{onto_name}上][到{text}]</translation>
    </message>
    <message>
        <source>Scroll[ {target}][ to {text}]</source>
        <translation>滚动[{target}][到{text}]</translation>
    </message>
    <message>
        <source>Select {target}[: {text}]</source>
        <translation>选择{target}[：{text}]</translation>
    </message>
    <message>
        <source>Press {text}</source>
        <translation>按下{text}</translation>
    </message>
    <message>
        <source>Type {text}</source>
        <translation>输入{text}</translation>
    </message>
    <message>
        <source>Add the line {text}</source>
        <translation>添加一行{text}</translation>
    </message>
    <message>
        <source>{what}[ in {folder}][ (with subfolders){subfolders}][ with {match} in the name][ starting with {starts}][ ending with {ends}][ from {during}][ older than {older}][ newer than {newer}][ larger than {larger}][ smaller than {smaller}][ (only empty ones){empty}][ (only the newest {newest})][ (only the oldest {oldest})][ (only the largest {largest})][ (only the smallest {smallest})][ (except {but})][ (except {but_kind})][ (except the newest {but_newest})]</source>
        <translation>[{folder}中的]{what}[（名称含{match}）][（以{starts}开头）][（以{ends}结尾）][（修改于{during}）][（早于{older}）][（晚于{newer}）][（大于{larger}）][（小于{smaller}）][（含子文件夹）{subfolders}][（仅空的）{empty}][（仅最新的 {newest} 个）][（仅最旧的 {oldest} 个）][（仅最大的 {largest} 个）][（仅最小的 {smallest} 个）][（{but}除外）][（{but_kind}除外）][（最新的 {but_newest} 个除外）]</translation>
    </message>
    <message>
        <source>photos</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>screenshots</source>
        <translation>截图</translation>
    </message>
    <message>
        <source>videos</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>audio files</source>
        <translation>音频文件</translation>
    </message>
    <message>
        <source>documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Word files</source>
        <translation>Word 文件</translation>
    </message>
    <message>
        <source>Excel files</source>
        <translation>Excel 文件</translation>
    </message>
    <message>
        <source>spreadsheets</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>presentations</source>
        <translation>演示文稿</translation>
    </message>
    <message>
        <source>archives</source>
        <translation>压缩包</translation>
    </message>
    <message>
        <source>installers</source>
        <translation>安装包</translation>
    </message>
    <message>
        <source>e-books</source>
        <translation>电子书</translation>
    </message>
    <message>
        <source>folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>files and folders</source>
        <translation>文件和文件夹</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>extension</source>
        <translation>扩展名</translation>
    </message>
    <message>
        <source>day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>the missing rows</source>
        <translation>缺少的行</translation>
    </message>
    <message>
        <source>the rows that match</source>
        <translation>匹配的行</translation>
    </message>
    <message>
        <source>what changed</source>
        <translation>变化之处</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>upside down</source>
        <translation>180 度</translation>
    </message>
    <message>
        <source>lower case</source>
        <translation>小写</translation>
    </message>
    <message>
        <source>capitals</source>
        <translation>大写</translation>
    </message>
</context>
<context>
    <name>StepForm</name>
    <message>
        <source>Edit step {number}</source>
        <translation>编辑第 {number} 步</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>添加选项</translation>
    </message>
    <message>
        <source>The step as it stands</source>
        <translation>当前步骤</translation>
    </message>
    <message>
        <source>Remove: {name}</source>
        <translation>移除：{name}</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
</context>
<context>
    <name>StepLine</name>
    <message>
        <source>Step {number}</source>
        <translation>第 {number} 步</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Nothing to do</source>
        <translation>无需操作</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message numerus="yes">
        <source>And %n more step(s), which are in its file.</source>
        <translation>
            <numerusform>另有 %n 个步骤，见技能文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Then {text} must show</source>
        <translation>之后应显示{text}</translation>
    </message>
    <message>
        <source>Then {text} must be gone</source>
        <translation>之后{text}应消失</translation>
    </message>
    <message>
        <source>Then the window&apos;s title must hold {text}</source>
        <translation>之后窗口标题应包含{text}</translation>
    </message>
    <message>
        <source>Then the window must change</source>
        <translation>之后窗口应有变化</translation>
    </message>
    <message>
        <source>Its result must hold {text}</source>
        <translation>结果应包含{text}</translation>
    </message>
    <message>
        <source>If that fails: {step}</source>
        <translation>如果失败：{step}</translation>
    </message>
    <message>
        <source>For each file of step {number}:</source>
        <translation>对第 {number} 步的每个文件：</translation>
    </message>
    <message>
        <source>For each of {entries}:</source>
        <translation>对{entries}中的每一项：</translation>
    </message>
    <message>
        <source>If step {number} found something:</source>
        <translation>如果第 {number} 步有结果：</translation>
    </message>
    <message>
        <source>If the window shows {one}:</source>
        <translation>如果窗口显示{one}：</translation>
    </message>
    <message>
        <source>If {one} is set:</source>
        <translation>如果已设置{one}：</translation>
    </message>
    <message>
        <source>Unless {one} is set:</source>
        <translation>如果未设置{one}：</translation>
    </message>
    <message>
        <source>If {one} is {other}:</source>
        <translation>如果{one}为{other}：</translation>
    </message>
    <message>
        <source>Unless {one} is {other}:</source>
        <translation>如果{one}不为{other}：</translation>
    </message>
    <message>
        <source>‹The secret {name}›</source>
        <translation>‹密码 {name}›</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
</context>
<context>
    <name>Strip</name>
    <message>
        <source>Type the text</source>
        <translation>输入文字</translation>
    </message>
    <message>
        <source>What Desktop Agent is doing</source>
        <translation>Desktop Agent 正在做什么</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录制中</translation>
    </message>
    <message>
        <source>Do the chore as you always would</source>
        <translation>像平时一样操作即可</translation>
    </message>
    <message>
        <source>Working out the steps</source>
        <translation>正在整理步骤</translation>
    </message>
    <message>
        <source>The recording has ended</source>
        <translation>录制已结束</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>等待你的回答</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>You have the mouse and keyboard</source>
        <translation>鼠标和键盘已交还给你</translation>
    </message>
    <message>
        <source>Row {number} of {count}</source>
        <translation>第 {number} 行，共 {count} 行</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>第 {number} 步，共 {count} 步</translation>
    </message>
    <message>
        <source>Move the mouse to pause</source>
        <translation>移动鼠标即可暂停</translation>
    </message>
    <message>
        <source>Working on your desktop</source>
        <translation>正在操作你的桌面</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>Copied %n row(s)</source>
        <translation>
            <numerusform>已复制 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>在文件夹中显示</translation>
    </message>
    <message>
        <source>Copy path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Sort by {column}</source>
        <translation>按{column}排序</translation>
    </message>
</context>
<context>
    <name>TablePanel</name>
    <message>
        <source>Open the chosen file</source>
        <translation>打开所选文件</translation>
    </message>
    <message>
        <source>Show the chosen file in its folder</source>
        <translation>在文件夹中显示所选文件</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Save the table as…</source>
        <translation>表格另存为…</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.csv *.html)</source>
        <translation>表格 (*.xlsx *.csv *.html)</translation>
    </message>
    <message>
        <source>Save the table as</source>
        <translation>表格另存为</translation>
    </message>
    <message>
        <source>Table.xlsx</source>
        <translation>表格.xlsx</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>已保存 {name}。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>It runs “{when}”, in the time zone {zone}.</source>
        <translation>运行时间为“{when}”，时区为 {zone}。</translation>
    </message>
    <message>
        <source>That is {time} in the morning, not in the afternoon.</source>
        <translation>时间 {time} 指的是凌晨或清晨，不是下午。</translation>
    </message>
    <message>
        <source>It runs once for each new file in {folder}.</source>
        <translation>{folder} 中每出现一个新文件就运行一次。</translation>
    </message>
    <message>
        <source>Wayland lets no app hold a hotkey. Bind {keys} yourself, to: {command}</source>
        <translation>Wayland 不允许应用占用快捷键。请自行将 {keys} 绑定到：{command}</translation>
    </message>
    <message>
        <source>It runs when you press {keys}.</source>
        <translation>按下 {keys} 时运行。</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <translation>yyyy年M月d日 ddd</translation>
    </message>
    <message>
        <source>It asks before each run.</source>
        <translation>每次运行前都会询问。</translation>
    </message>
    <message numerus="yes">
        <source>It asks before each run, until it has succeeded %n time(s).</source>
        <translation>
            <numerusform>每次运行前都会询问，直到成功 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>It runs without asking, unless it needs more than that.</source>
        <translation>运行时不再询问，除非需要更多权限。</translation>
    </message>
    <message>
        <source>It passes over the files that an earlier run took.</source>
        <translation>会跳过之前已处理过的文件。</translation>
    </message>
    <message>
        <source>It works on a private desktop.</source>
        <translation>在独立桌面上运行。</translation>
    </message>
    <message>
        <source>A missed time is made up for, once.</source>
        <translation>错过时间会补运行一次。</translation>
    </message>
    <message>
        <source>A missed time is skipped.</source>
        <translation>错过时间则跳过。</translation>
    </message>
</context>
<context>
    <name>TestDialog</name>
    <message>
        <source>Test the planner</source>
        <translation>测试规划模型</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The current settings, in brief</source>
        <translation>当前设置（简测）</translation>
    </message>
    <message>
        <source>Your server</source>
        <translation>你的服务器</translation>
    </message>
    <message>
        <source>Model to test</source>
        <translation>要测试的模型</translation>
    </message>
    <message>
        <source>It plans requests about made-up files, and runs none. Your settings stay as they are.</source>
        <translation>只为有关虚构文件的请求制定计划，不会执行。你的设置保持不变。</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>正在规划…</translation>
    </message>
    <message>
        <source>{right} of {count} plans were right, in a median of {time}.</source>
        <translation>{count} 个计划中有 {right} 个正确，用时中位数为 {time}。</translation>
    </message>
    <message>
        <source>It loaded in {time}, and took {memory} of memory.</source>
        <translation>加载用时 {time}，占用内存 {memory}。</translation>
    </message>
    <message>
        <source>Every plan was right.</source>
        <translation>所有计划均正确。</translation>
    </message>
    <message>
        <source>{right} of {count} plans were right. The default planner is the one that we have trained.</source>
        <translation>{count} 个计划中有 {right} 个正确。默认的规划模型经过我们的专门训练。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message numerus="yes">
        <source>%n more character(s) not shown.</source>
        <translation>
            <numerusform>还有 %n 个字符未显示。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Thumbnail</name>
    <message>
        <source>Picture {name}</source>
        <translation>图片 {name}</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>Show earlier requests</source>
        <translation>显示更早的请求</translation>
    </message>
    <message>
        <source>Words do not approve a plan. Press Run, or Ctrl+Enter.</source>
        <translation>输入文字不能批准计划。请点击“运行”或按 Ctrl+Enter。</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message numerus="yes">
        <source>%n waiting for you</source>
        <translation>
            <numerusform>%n 项等你处理</numerusform>
        </translation>
    </message>
    <message>
        <source>Working</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>Open Desktop Agent</source>
        <translation>打开 Desktop Agent</translation>
    </message>
    <message>
        <source>Quick bar</source>
        <translation>快捷栏</translation>
    </message>
    <message>
        <source>Stop what is running</source>
        <translation>停止当前运行</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>等你处理</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Quit and stop the jobs too</source>
        <translation>退出并停止任务</translation>
    </message>
</context>
<context>
    <name>Triggers</name>
    <message>
        <source>every weekday at 9</source>
        <translation>每个工作日 9 点</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>定时</translation>
    </message>
    <message>
        <source>Hotkey</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>新文件</translation>
    </message>
    <message>
        <source>When to run</source>
        <translation>运行时间</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Folder to watch</source>
        <translation>要监视的文件夹</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Downloads</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation>解读结果</translation>
    </message>
    <message>
        <source>When</source>
        <translation>何时</translation>
    </message>
    <message>
        <source>Say it in English or Chinese, or give a cron line.</source>
        <translation>可用中文或英文描述，也可以填写 cron 表达式。</translation>
    </message>
    <message>
        <source>Ctrl, Alt or Super with a key, or a function key. It works in the window in front.</source>
        <translation>Ctrl、Alt 或 Super 加一个键，或一个功能键。任务作用于最前面的窗口。</translation>
    </message>
    <message>
        <source>It runs once for each file that arrives there. Those already there are left alone.</source>
        <translation>每出现一个新文件就运行一次，已有的文件不受影响。</translation>
    </message>
    <message>
        <source>Wayland lets no app hold a hotkey. The preview gives a command to bind to these keys.</source>
        <translation>Wayland 不允许应用占用快捷键。预览中会给出可绑定到这些按键的命令。</translation>
    </message>
    <message>
        <source>every day at 9</source>
        <translation>每天 9 点</translation>
    </message>
    <message>
        <source>every Friday at 17:00</source>
        <translation>每周五 17:00</translation>
    </message>
    <message>
        <source>every hour</source>
        <translation>每小时</translation>
    </message>
    <message>
        <source>Hotkeys need X11. Here, bind “desktop-agent jobs run NAME” in your desktop’s settings.</source>
        <translation>快捷键需要 X11。在当前环境下，请在桌面设置中绑定“desktop-agent jobs run NAME”。</translation>
    </message>
    <message>
        <source>Many apps use {keys}, and none will get it while this job holds it.</source>
        <translation>许多应用都会用到 {keys}，被此任务占用后，它们将收不到这组按键。</translation>
    </message>
    <message>
        <source>{keys} is free for this job.</source>
        <translation>{keys} 可用于此任务。</translation>
    </message>
</context>
<context>
    <name>TrustDialog</name>
    <message>
        <source>Every skill may then move, rename, write and trash files in it, and below it, without asking. Such changes can be undone. Clicks and keys in an app still ask.</source>
        <translation>此后所有技能都可以在该文件夹及其子文件夹中移动、重命名、写入文件或将其移到回收站，不再询问。这些更改可以撤销。在应用中的点击和按键仍会询问。</translation>
    </message>
    <message>
        <source>Name a folder, or choose one.</source>
        <translation>请输入或选择文件夹。</translation>
    </message>
    <message>
        <source>Changes in that folder no longer ask.</source>
        <translation>该文件夹中的更改将不再询问。</translation>
    </message>
</context>
<context>
    <name>ValuesForm</name>
    <message>
        <source>From the spreadsheet</source>
        <translation>来自表格</translation>
    </message>
</context>
<context>
    <name>WaitingRuns</name>
    <message>
        <source>Waiting for you</source>
        <translation>等你处理</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已答复</translation>
    </message>
    <message numerus="yes">
        <source>%n more will show once these are answered.</source>
        <translation>
            <numerusform>答复这些之后，还会显示 %n 项。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Walk</name>
    <message>
        <source>Back to all runs</source>
        <translation>返回全部运行</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>正在读取运行记录…</translation>
    </message>
    <message>
        <source>Open its conversation</source>
        <translation>打开所在对话</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>{time} of work</source>
        <translation>用时 {time}</translation>
    </message>
    <message>
        <source>That run is not in the history. Choose another from the list.</source>
        <translation>历史中没有这次运行，请从列表中另选一条。</translation>
    </message>
    <message>
        <source>Show all runs</source>
        <translation>显示全部运行</translation>
    </message>
    <message>
        <source>The run cannot be shown</source>
        <translation>无法显示这次运行</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} / {1}</translation>
    </message>
    <message numerus="yes">
        <source>%n more, as you go on</source>
        <translation>
            <numerusform>还有 %n 项，继续浏览即可显示</numerusform>
        </translation>
    </message>
    <message>
        <source>Outcome and actions</source>
        <translation>结果与操作</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>1  Model</source>
        <translation>1  模型</translation>
    </message>
    <message>
        <source>2  Checks</source>
        <translation>2  检查</translation>
    </message>
    <message>
        <source>3  First chore</source>
        <translation>3  初次体验</translation>
    </message>
    <message>
        <source>Skip for now</source>
        <translation>暂时跳过</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Welcome. First, a model</source>
        <translation>欢迎使用，先选个模型</translation>
    </message>
    <message>
        <source>It runs on this computer, so your requests and files stay here.</source>
        <translation>模型在本机运行，你的请求和文件不会离开这台电脑。</translation>
    </message>
    <message>
        <source>What works here</source>
        <translation>本机可用的功能</translation>
    </message>
    <message>
        <source>Chores with files need only the model. The rest can be mended later, in Settings.</source>
        <translation>处理文件只需要模型，其余问题可以稍后在“设置”中解决。</translation>
    </message>
    <message>
        <source>Try a first chore</source>
        <translation>试着做第一件事</translation>
    </message>
    <message>
        <source>You see the plan before anything changes, and you can undo it afterwards.</source>
        <translation>任何更改之前你都会先看到计划，事后也可以撤销。</translation>
    </message>
    <message>
        <source>Go to the chat</source>
        <translation>前往对话</translation>
    </message>
</context>
<context>
    <name>When</name>
    <message>
        <source>{day}, {time}</source>
        <translation>{day} {time}</translation>
    </message>
    <message>
        <source>{0} ms</source>
        <translation>{0} 毫秒</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>明天</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>M月d日 ddd</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>{0} s</source>
        <translation>{0} 秒</translation>
    </message>
    <message>
        <source>{0} min</source>
        <translation>{0} 分钟</translation>
    </message>
</context>
<context>
    <name>Where</name>
    <message>
        <source>Where it works</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>Private desktop</source>
        <translation>独立桌面</translation>
    </message>
    <message>
        <source>This desktop</source>
        <translation>当前桌面</translation>
    </message>
    <message>
        <source>Private desktop, out of sight</source>
        <translation>独立桌面（后台运行）</translation>
    </message>
    <message>
        <source>In {window}</source>
        <translation>在 {window} 中</translation>
    </message>
</context>
<context>
    <name>Working</name>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Don&apos;t allow</source>
        <translation>不允许</translation>
    </message>
    <message>
        <source>May I?</source>
        <translation>可以继续吗？</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>等你处理</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Row {row} of {rows}</source>
        <translation>第 {row} 行，共 {rows} 行</translation>
    </message>
    <message>
        <source>Row {row}</source>
        <translation>第 {row} 行</translation>
    </message>
    <message numerus="yes">
        <source>%n went wrong</source>
        <translation>
            <numerusform>%n 项出错</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {number} of {steps}: {step}</source>
        <translation>第 {number} 步，共 {steps} 步：{step}</translation>
    </message>
    <message>
        <source>{done} of {total} changes</source>
        <translation>已完成 {done} 项更改，共 {total} 项</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) so far</source>
        <translation>
            <numerusform>已完成 %n 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
</context>
<context>
    <name>_Enlarged</name>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>_Entry</name>
    <message>
        <source>Insert into {name}</source>
        <translation>插入到{name}</translation>
    </message>
    <message>
        <source>Choose {name}</source>
        <translation>选择{name}</translation>
    </message>
    <message>
        <source>{name} needs a value.</source>
        <translation>请填写{name}。</translation>
    </message>
    <message>
        <source>{name} must be a date with the year first, such as 2027-03-14.</source>
        <translation>{name}须为年份在前的日期，例如 2027-03-14。</translation>
    </message>
    <message>
        <source>{name} must be a number.</source>
        <translation>{name}须为数字。</translation>
    </message>
    <message>
        <source>About {name}</source>
        <translation>{name}的说明</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Such as 2027-03-14, or today</source>
        <translation>例如 2027-03-14 或 today</translation>
    </message>
    <message>
        <source>With commas between</source>
        <translation>用逗号分隔</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>选填</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>明天</translation>
    </message>
    <message>
        <source>The new file</source>
        <translation>新文件</translation>
    </message>
    <message>
        <source>The selected text</source>
        <translation>选中的文字</translation>
    </message>
    <message>
        <source>What is on the clipboard</source>
        <translation>剪贴板内容</translation>
    </message>
    <message>
        <source>The window in front</source>
        <translation>最前面的窗口</translation>
    </message>
    <message>
        <source>The secret {name}</source>
        <translation>密码 {name}</translation>
    </message>
</context>
<context>
    <name>_Folded</name>
    <message>
        <source>Open the folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>List the files</source>
        <translation>列出文件</translation>
    </message>
    <message>
        <source>Hide the files</source>
        <translation>隐藏文件列表</translation>
    </message>
</context>
<context>
    <name>_FolderField</name>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Such as Downloads</source>
        <translation>例如 Downloads</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
</context>
<context>
    <name>_Option</name>
    <message>
        <source>Light</source>
        <translation>轻量</translation>
    </message>
    <message>
        <source>{base} does it all, with weaker summaries and answers.</source>
        <translation>全部由 {base} 完成，总结和回答的效果稍弱。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>{base} plans, and {model} reads and answers.</source>
        <translation>{base} 负责规划，{model} 负责阅读和回答。</translation>
    </message>
    <message>
        <source>{about}. It reads and answers in place of the standard one. We have never run it.</source>
        <translation>{about}。它代替标准模型进行阅读和回答。我们尚未运行过它。</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>{size} to download</source>
        <translation>需下载 {size}</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Uses about {size} of memory</source>
        <translation>约占用 {size} 内存</translation>
    </message>
</context>
<context>
    <name>_Picture</name>
    <message>
        <source>The window, with what was found marked on it</source>
        <translation>标出了识别结果的窗口</translation>
    </message>
</context>
<context>
    <name>_TrialRow</name>
    <message>
        <source>Right: {plan}</source>
        <translation>正确：{plan}</translation>
    </message>
    <message>
        <source>Wrong: {plan}</source>
        <translation>错误：{plan}</translation>
    </message>
</context>
</TS>

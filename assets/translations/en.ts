<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Bubble</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CorrectionList</name>
    <message numerus="yes">
        <source>%n more, all made in the corrected text.</source>
        <translation>
            <numerusform>%Ln more, made in the corrected text.</numerusform>
            <numerusform>%Ln more, all made in the corrected text.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message numerus="yes">
        <source>A change ends %n permission(s) to act without asking.</source>
        <translation>
            <numerusform>A change ends %Ln permission to act without asking.</numerusform>
            <numerusform>A change ends %Ln permissions to act without asking.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExcerptPanel</name>
    <message numerus="yes">
        <source>Copied the first %n character(s)</source>
        <translation>
            <numerusform>Copied the first character</numerusform>
            <numerusform>Copied the first %Ln characters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Exhibit</name>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message numerus="yes">
        <source>%n thing(s) to look at</source>
        <translation>
            <numerusform>%Ln thing to look at</numerusform>
            <numerusform>%Ln things to look at</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GridPanel</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more row(s) not included.</source>
        <translation>
            <numerusform>%Ln more row not included.</numerusform>
            <numerusform>%Ln more rows not included.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more column(s) not included.</source>
        <translation>
            <numerusform>%Ln more column not included.</numerusform>
            <numerusform>%Ln more columns not included.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>… %n more character(s) are in the export …</source>
        <translation>
            <numerusform>… %Ln more character is in the export …</numerusform>
            <numerusform>… %Ln more characters are in the export …</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more step(s)</source>
        <translation>
            <numerusform>… and %Ln more step</numerusform>
            <numerusform>… and %Ln more steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%Ln step</numerusform>
            <numerusform>%Ln steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n run(s) to {file}. Look through it before you share it.</source>
        <translation>
            <numerusform>Exported %Ln run to {file}. Look through it before you share it.</numerusform>
            <numerusform>Exported %Ln runs to {file}. Look through it before you share it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%Ln action</numerusform>
            <numerusform>%Ln actions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) to files</source>
        <translation>
            <numerusform>%Ln change to files</numerusform>
            <numerusform>%Ln changes to files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) undone</source>
        <translation>
            <numerusform>%Ln change undone</numerusform>
            <numerusform>%Ln changes undone</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) taken back, to start afresh</source>
        <translation>
            <numerusform>%Ln change taken back, to start afresh</numerusform>
            <numerusform>%Ln changes taken back, to start afresh</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message numerus="yes">
        <source>%n time(s) a day</source>
        <translation>
            <numerusform>Once a day</numerusform>
            <numerusform>%Ln times a day</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n second(s)</source>
        <translation>
            <numerusform>Every second</numerusform>
            <numerusform>Every %Ln seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n day(s)</source>
        <translation>
            <numerusform>Every day</numerusform>
            <numerusform>Every %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n week(s)</source>
        <translation>
            <numerusform>Every week</numerusform>
            <numerusform>Every %Ln weeks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n month(s)</source>
        <translation>
            <numerusform>Every month</numerusform>
            <numerusform>Every %Ln months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n year(s)</source>
        <translation>
            <numerusform>Every year</numerusform>
            <numerusform>Every %Ln years</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message numerus="yes">
        <source>%n thing(s) in {window}</source>
        <translation>
            <numerusform>%Ln thing in {window}</numerusform>
            <numerusform>%Ln things in {window}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MemorySection</name>
    <message numerus="yes">
        <source>%n fact(s)</source>
        <translation>
            <numerusform>%Ln fact</numerusform>
            <numerusform>%Ln facts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ModelPicker</name>
    <message numerus="yes">
        <source>{memory} of memory · {disk} free · %n core(s)</source>
        <translation>
            <numerusform>{memory} of memory · {disk} free · %Ln core</numerusform>
            <numerusform>{memory} of memory · {disk} free · %Ln cores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message numerus="yes">
        <source>It had begun %n change(s):</source>
        <translation>
            <numerusform>It had begun %Ln change:</numerusform>
            <numerusform>It had begun %Ln changes:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n change(s) reversed</source>
        <translation>
            <numerusform>Undone: %Ln change reversed</numerusform>
            <numerusform>Undone: %Ln changes reversed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not undone: %n change(s) left in place</source>
        <translation>
            <numerusform>Not undone: %Ln change left in place</numerusform>
            <numerusform>Not undone: %Ln changes left in place</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Proposal</name>
    <message numerus="yes">
        <source>%n step(s) done so far</source>
        <translation>
            <numerusform>%Ln step done so far</numerusform>
            <numerusform>%Ln steps done so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%Ln step</numerusform>
            <numerusform>%Ln steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then the same for %n more row(s).</source>
        <translation>
            <numerusform>Then the same for %Ln more row.</numerusform>
            <numerusform>Then the same for %Ln more rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) will go to the trash. Undo brings them back.</source>
        <translation>
            <numerusform>%Ln item will go to the trash. Undo brings it back.</numerusform>
            <numerusform>%Ln items will go to the trash. Undo brings them back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message numerus="yes">
        <source>and %n new plan(s)</source>
        <translation>
            <numerusform>and %Ln new plan</numerusform>
            <numerusform>and %Ln new plans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%Ln run</numerusform>
            <numerusform>%Ln runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunCard</name>
    <message numerus="yes">
        <source>%n change(s) could not be undone.</source>
        <translation>
            <numerusform>%Ln change could not be undone.</numerusform>
            <numerusform>%Ln changes could not be undone.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message numerus="yes">
        <source>{percent}% of %n run(s)</source>
        <translation>
            <numerusform>{percent}% of %Ln run</numerusform>
            <numerusform>{percent}% of %Ln runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message numerus="yes">
        <source>%n waiting for you</source>
        <translation>
            <numerusform>%Ln waiting for you</numerusform>
            <numerusform>%Ln waiting for you</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Starter</name>
    <message numerus="yes">
        <source>It runs once for each of %n row(s).</source>
        <translation>
            <numerusform>It runs once, for %Ln row.</numerusform>
            <numerusform>It runs once for each of %Ln rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message numerus="yes">
        <source>And %n more step(s), which are in its file.</source>
        <translation>
            <numerusform>And %Ln more step, which is in its file.</numerusform>
            <numerusform>And %Ln more steps, which are in its file.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>Copied %n row(s)</source>
        <translation>
            <numerusform>Copied %Ln row</numerusform>
            <numerusform>Copied %Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message numerus="yes">
        <source>It asks before each run, until it has succeeded %n time(s).</source>
        <translation>
            <numerusform>It asks before each run, until it has succeeded once.</numerusform>
            <numerusform>It asks before each run, until it has succeeded %Ln times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%n more character(s) not shown.</source>
        <translation>
            <numerusform>%Ln more character not shown.</numerusform>
            <numerusform>%Ln more characters not shown.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message numerus="yes">
        <source>%n waiting for you</source>
        <translation>
            <numerusform>%Ln waiting for you</numerusform>
            <numerusform>%Ln waiting for you</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WaitingRuns</name>
    <message numerus="yes">
        <source>%n more will show once these are answered.</source>
        <translation>
            <numerusform>%Ln more will show once these are answered.</numerusform>
            <numerusform>%Ln more will show once these are answered.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Walk</name>
    <message numerus="yes">
        <source>%n more, as you go on</source>
        <translation>
            <numerusform>%Ln more, as you go on</numerusform>
            <numerusform>%Ln more, as you go on</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Working</name>
    <message numerus="yes">
        <source>%n went wrong</source>
        <translation>
            <numerusform>%Ln went wrong</numerusform>
            <numerusform>%Ln went wrong</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) so far</source>
        <translation>
            <numerusform>%Ln change so far</numerusform>
            <numerusform>%Ln changes so far</numerusform>
        </translation>
    </message>
</context>
</TS>

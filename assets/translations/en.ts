<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Bubble</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CorrectionList</name>
    <message numerus="yes">
        <source>%n more, all made in the corrected text.</source>
        <translation>
            <numerusform>%n more, made in the corrected text.</numerusform>
            <numerusform>%n more, all made in the corrected text.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message numerus="yes">
        <source>A change ends %n permission(s) to act without asking.</source>
        <translation>
            <numerusform>A change ends %n permission to act without asking.</numerusform>
            <numerusform>A change ends %n permissions to act without asking.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExcerptPanel</name>
    <message numerus="yes">
        <source>Copied the first %n character(s)</source>
        <translation>
            <numerusform>Copied the first character</numerusform>
            <numerusform>Copied the first %n characters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Exhibit</name>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n items</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message numerus="yes">
        <source>%n thing(s) to look at</source>
        <translation>
            <numerusform>%n thing to look at</numerusform>
            <numerusform>%n things to look at</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GridPanel</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more row(s) not included.</source>
        <translation>
            <numerusform>%n more row not included.</numerusform>
            <numerusform>%n more rows not included.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more column(s) not included.</source>
        <translation>
            <numerusform>%n more column not included.</numerusform>
            <numerusform>%n more columns not included.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>… %n more character(s) are in the export …</source>
        <translation>
            <numerusform>… %n more character is in the export …</numerusform>
            <numerusform>… %n more characters are in the export …</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more step(s)</source>
        <translation>
            <numerusform>… and %n more step</numerusform>
            <numerusform>… and %n more steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n run(s) to {file}. Look through it before you share it.</source>
        <translation>
            <numerusform>Exported %n run to {file}. Look through it before you share it.</numerusform>
            <numerusform>Exported %n runs to {file}. Look through it before you share it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%n action</numerusform>
            <numerusform>%n actions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) to files</source>
        <translation>
            <numerusform>%n change to files</numerusform>
            <numerusform>%n changes to files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) undone</source>
        <translation>
            <numerusform>%n change undone</numerusform>
            <numerusform>%n changes undone</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) taken back, to start afresh</source>
        <translation>
            <numerusform>%n change taken back, to start afresh</numerusform>
            <numerusform>%n changes taken back, to start afresh</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message numerus="yes">
        <source>%n time(s) a day</source>
        <translation>
            <numerusform>Once a day</numerusform>
            <numerusform>%n times a day</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n second(s)</source>
        <translation>
            <numerusform>Every second</numerusform>
            <numerusform>Every %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n day(s)</source>
        <translation>
            <numerusform>Every day</numerusform>
            <numerusform>Every %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n week(s)</source>
        <translation>
            <numerusform>Every week</numerusform>
            <numerusform>Every %n weeks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n month(s)</source>
        <translation>
            <numerusform>Every month</numerusform>
            <numerusform>Every %n months</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %n year(s)</source>
        <translation>
            <numerusform>Every year</numerusform>
            <numerusform>Every %n years</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LookDialog</name>
    <message numerus="yes">
        <source>%n thing(s) in {window}</source>
        <translation>
            <numerusform>%n thing in {window}</numerusform>
            <numerusform>%n things in {window}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MemorySection</name>
    <message numerus="yes">
        <source>%n fact(s)</source>
        <translation>
            <numerusform>%n fact</numerusform>
            <numerusform>%n facts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ModelPicker</name>
    <message numerus="yes">
        <source>{memory} of memory · {disk} free · %n core(s)</source>
        <translation>
            <numerusform>{memory} of memory · {disk} free · %n core</numerusform>
            <numerusform>{memory} of memory · {disk} free · %n cores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message numerus="yes">
        <source>It had begun %n change(s):</source>
        <translation>
            <numerusform>It had begun %n change:</numerusform>
            <numerusform>It had begun %n changes:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undone: %n change(s) reversed</source>
        <translation>
            <numerusform>Undone: %n change reversed</numerusform>
            <numerusform>Undone: %n changes reversed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not undone: %n change(s) left in place</source>
        <translation>
            <numerusform>Not undone: %n change left in place</numerusform>
            <numerusform>Not undone: %n changes left in place</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Proposal</name>
    <message numerus="yes">
        <source>%n step(s) done so far</source>
        <translation>
            <numerusform>%n step done so far</numerusform>
            <numerusform>%n steps done so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then the same for %n more row(s).</source>
        <translation>
            <numerusform>Then the same for %n more row.</numerusform>
            <numerusform>Then the same for %n more rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) will go to the trash. Undo brings them back.</source>
        <translation>
            <numerusform>%n item will go to the trash. Undo brings it back.</numerusform>
            <numerusform>%n items will go to the trash. Undo brings them back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message numerus="yes">
        <source>and %n new plan(s)</source>
        <translation>
            <numerusform>and %n new plan</numerusform>
            <numerusform>and %n new plans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunCard</name>
    <message numerus="yes">
        <source>%n change(s) could not be undone.</source>
        <translation>
            <numerusform>%n change could not be undone.</numerusform>
            <numerusform>%n changes could not be undone.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message numerus="yes">
        <source>{percent}% of %n run(s)</source>
        <translation>
            <numerusform>{percent}% of %n run</numerusform>
            <numerusform>{percent}% of %n runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message numerus="yes">
        <source>%n waiting for you</source>
        <translation>
            <numerusform>%n waiting for you</numerusform>
            <numerusform>%n waiting for you</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Starter</name>
    <message numerus="yes">
        <source>It runs once for each of %n row(s).</source>
        <translation>
            <numerusform>It runs once, for %n row.</numerusform>
            <numerusform>It runs once for each of %n rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message numerus="yes">
        <source>And %n more step(s), which are in its file.</source>
        <translation>
            <numerusform>And %n more step, which is in its file.</numerusform>
            <numerusform>And %n more steps, which are in its file.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>Copied %n row(s)</source>
        <translation>
            <numerusform>Copied %n row</numerusform>
            <numerusform>Copied %n rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message numerus="yes">
        <source>It asks before each run, until it has succeeded %n time(s).</source>
        <translation>
            <numerusform>It asks before each run, until it has succeeded once.</numerusform>
            <numerusform>It asks before each run, until it has succeeded %n times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%n more character(s) not shown.</source>
        <translation>
            <numerusform>%n more character not shown.</numerusform>
            <numerusform>%n more characters not shown.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message numerus="yes">
        <source>%n waiting for you</source>
        <translation>
            <numerusform>%n waiting for you</numerusform>
            <numerusform>%n waiting for you</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WaitingRuns</name>
    <message numerus="yes">
        <source>%n more will show once these are answered.</source>
        <translation>
            <numerusform>%n more will show once these are answered.</numerusform>
            <numerusform>%n more will show once these are answered.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Walk</name>
    <message numerus="yes">
        <source>%n more, as you go on</source>
        <translation>
            <numerusform>%n more, as you go on</numerusform>
            <numerusform>%n more, as you go on</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Working</name>
    <message numerus="yes">
        <source>%n went wrong</source>
        <translation>
            <numerusform>%n went wrong</numerusform>
            <numerusform>%n went wrong</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) so far</source>
        <translation>
            <numerusform>%n change so far</numerusform>
            <numerusform>%n changes so far</numerusform>
        </translation>
    </message>
</context>
</TS>

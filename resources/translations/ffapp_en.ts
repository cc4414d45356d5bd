<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AtlasPage</name>
    <message numerus="yes">
        <source>%n word(s), commonest first</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words, commonest first</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message numerus="yes">
        <source>%n word(s) exported to “{name}”.</source>
        <translation>
            <numerusform>%n word exported to “{name}”.</numerusform>
            <numerusform>%n words exported to “{name}”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message numerus="yes">
        <source>%n answer(s), {share} right</source>
        <translation>
            <numerusform>%n answer, {share} right</numerusform>
            <numerusform>%n answers, {share} right</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new word(s)</source>
        <translation>
            <numerusform>%n new word</numerusform>
            <numerusform>%n new words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) to review</source>
        <translation>
            <numerusform>%n word to review</numerusform>
            <numerusform>%n words to review</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SensitivityBar</name>
    <message numerus="yes">
        <source>%n hard</source>
        <comment>false friends</comment>
        <translation>
            <numerusform>%n hard</numerusform>
            <numerusform>%n hard</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n soft</source>
        <comment>false friends</comment>
        <translation>
            <numerusform>%n soft</numerusform>
            <numerusform>%n soft</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyMenu</name>
    <message numerus="yes">
        <source>%n correction(s) exported to “{name}”.</source>
        <translation>
            <numerusform>%n correction exported to “{name}”.</numerusform>
            <numerusform>%n corrections exported to “{name}”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordsPage</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.ffapp.FalseFriends</id>
  <name>False Friends</name>
  <summary>See the words that would mislead a speaker of your language</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND LicenseRef-free</project_license>
  <description>
    <p>
      Paste a text or open a book, and False Friends underlines the words that look like a word of your own language
      but mean something else. It works offline, among English, French, Italian, Portuguese, Romanian and Spanish.
    </p>
    <p>It offers replacements in your own writing, and lets you save words, practise them and export them to Anki.</p>
  </description>
  <launchable type="desktop-id">ffapp.desktop</launchable>
  <provides>
    <binary>ffapp</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<context>
    <name>AtlasPage</name>
    <message>
        <source>How alike in meaning related words have stayed, from 0 to 100, in {count} families of Latin origin. The tree joins the closest languages first.</source>
        <translation>Quanto sono rimasti simili i significati delle parole imparentate, da 0 a 100, in {count} famiglie di origine latina. L’albero unisce prima le lingue più vicine.</translation>
    </message>
    <message>
        <source>Choose a cell for the words of its row that mislead a speaker of its column.</source>
        <translation>Scegli una casella per vedere le parole della sua riga che ingannano chi parla la lingua della sua colonna.</translation>
    </message>
    <message>
        <source>How close the languages are</source>
        <translation>Quanto sono vicine le lingue</translation>
    </message>
    <message>
        <source>Find a word’s family</source>
        <translation>Cerca la famiglia di una parola</translation>
    </message>
    <message>
        <source>Far from their Latin meaning</source>
        <translation>Lontane dal significato latino</translation>
    </message>
    <message>
        <source>False friends</source>
        <translation>Falsi amici</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s), commonest first</source>
        <translation>
            <numerusform>%n parola</numerusform>
            <numerusform>%n parole, per frequenza</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a word, to see how its meaning drifted in each language.</source>
        <translation>Scrivi una parola per vedere come è cambiato il suo significato in ogni lingua.</translation>
    </message>
    <message>
        <source>The atlas could not be read: {cause}</source>
        <translation>Impossibile leggere l’atlante: {cause}</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Progress</source>
        <translation>Avanzamento</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Card for {word}</source>
        <translation>Scheda di {word}</translation>
    </message>
    <message>
        <source>Form of</source>
        <translation>Forma di</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Perché?</translation>
    </message>
    <message>
        <source>Compare the two words</source>
        <translation>Confronta le due parole</translation>
    </message>
    <message>
        <source>Did you mean “{word}”?</source>
        <translation>Intendevi «{word}»?</translation>
    </message>
    <message>
        <source>If not, your word is fine as it is.</source>
        <translation>Se no, la tua parola va bene così.</translation>
    </message>
    <message>
        <source>Replace with {word}</source>
        <translation>Sostituisci con {word}</translation>
    </message>
    <message>
        <source>Falseness</source>
        <translation>Falsità</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Somiglia a</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Significa</translation>
    </message>
    <message>
        <source>some uses only</source>
        <translation>solo alcuni usi</translation>
    </message>
    <message>
        <source>Right for</source>
        <comment>the sense in which the look-alike is right</comment>
        <translation>Vale per</translation>
    </message>
    <message>
        <source>Also means</source>
        <translation>E anche</translation>
    </message>
    <message>
        <source>For “{word}”, say</source>
        <translation>Per «{word}» si dice</translation>
    </message>
    <message>
        <source>For “{word}”, try</source>
        <translation>Per «{word}» prova</translation>
    </message>
    <message>
        <source>only the dictionary form is known, so adjust the ending.</source>
        <translation>è nota solo la forma base: adatta la desinenza.</translation>
    </message>
    <message>
        <source>masculine, so check the words that agree with it.</source>
        <translation>è maschile: controlla le concordanze.</translation>
    </message>
    <message>
        <source>feminine, so check the words that agree with it.</source>
        <translation>è femminile: controlla le concordanze.</translation>
    </message>
    <message>
        <source>used as “{pattern}”.</source>
        <translation>si costruisce così: «{pattern}».</translation>
    </message>
    <message>
        <source>The likeness is chance: the two words are unrelated.</source>
        <translation>La somiglianza è casuale: non sono imparentate.</translation>
    </message>
    <message>
        <source>“{taker}” was borrowed from “{giver}”.</source>
        <translation>«{taker}» è un prestito da «{giver}».</translation>
    </message>
    <message>
        <source>Both come from “{etymon}” ({language}).</source>
        <translation>Entrambe derivano da «{etymon}» ({language}).</translation>
    </message>
    <message>
        <source>Both come from “{etymon}”.</source>
        <translation>Entrambe derivano da «{etymon}».</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>“{name}” is an archive. Unpack it first.</source>
        <translation>«{name}» è un archivio. Prima estrailo.</translation>
    </message>
    <message>
        <source>another program is using “{name}”. Try again in a moment.</source>
        <translation>un altro programma sta usando «{name}». Riprova tra poco.</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or is not what its name says. Get a new copy.</source>
        <translation>«{name}» è danneggiato o non è ciò che indica il nome. Procurati un’altra copia.</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or is not a file of saved words.</source>
        <translation>«{name}» è danneggiato o non è un file di parole salvate.</translation>
    </message>
    <message>
        <source>“{name}” is a folder, not a file.</source>
        <translation>«{name}» è una cartella, non un file.</translation>
    </message>
    <message>
        <source>you have no permission to read “{name}”.</source>
        <translation>non hai il permesso di leggere «{name}».</translation>
    </message>
    <message>
        <source>the disk is full or failing.</source>
        <translation>il disco è pieno o guasto.</translation>
    </message>
    <message>
        <source>“{name}” is locked with a password or DRM. Use an unlocked copy.</source>
        <translation>«{name}» è protetto da password o DRM. Usa una copia non protetta.</translation>
    </message>
    <message>
        <source>“{name}” was not found. It may have been moved or deleted.</source>
        <translation>«{name}» non è stato trovato. Forse è stato spostato o eliminato.</translation>
    </message>
    <message>
        <source>“{name}” is from a newer False Friends, and was left untouched. Update to use it.</source>
        <translation>«{name}» proviene da una versione più recente di False Friends ed è rimasto intatto. Aggiorna il programma per usarlo.</translation>
    </message>
    <message>
        <source>“{name}” is not for plain text. Choose a new name that ends in .txt.</source>
        <translation>«{name}» non è adatto al testo semplice. Scegli un altro nome che finisca in .txt.</translation>
    </message>
    <message>
        <source>“{name}” is not a text file.</source>
        <translation>«{name}» non è un file di testo.</translation>
    </message>
    <message>
        <source>the format of “{name}” is not supported. Convert it to DOCX, EPUB or plain text.</source>
        <translation>il formato di «{name}» non è supportato. Convertilo in DOCX, EPUB o testo semplice.</translation>
    </message>
    <message>
        <source>the dictionaries are missing or damaged. Install False Friends again.</source>
        <translation>i dizionari mancano o sono danneggiati. Reinstalla False Friends.</translation>
    </message>
    <message>
        <source>“{name}” or its folder is read-only.</source>
        <translation>«{name}» o la sua cartella è di sola lettura.</translation>
    </message>
    <message>
        <source>“{name}” is a scan or a picture, with no text. Run text recognition (OCR) on it first.</source>
        <translation>«{name}» è una scansione o un’immagine, senza testo. Usa prima il riconoscimento del testo (OCR).</translation>
    </message>
    <message>
        <source>“{name}” is too large. Split it into parts.</source>
        <translation>«{name}» è troppo grande. Dividilo in più parti.</translation>
    </message>
    <message>
        <source>the text is over the limit of {millions} million characters. Split it into parts.</source>
        <translation>il testo supera il limite di {millions} milioni di caratteri. Dividilo in più parti.</translation>
    </message>
</context>
<context>
    <name>ChapterBar</name>
    <message>
        <source>Chapter</source>
        <translation>Capitolo</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Precedente</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Successivo</translation>
    </message>
    <message>
        <source>Previous chapter</source>
        <translation>Capitolo precedente</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Capitolo successivo</translation>
    </message>
    <message>
        <source>Chapter {number}</source>
        <translation>Capitolo {number}</translation>
    </message>
</context>
<context>
    <name>CheckPage</name>
    <message>
        <source>Choose the text&apos;s language above to look up its words.</source>
        <translation>Scegli in alto la lingua del testo per cercarne le parole.</translation>
    </message>
    <message>
        <source>Looking up “{word}”…</source>
        <translation>Ricerca di «{word}»…</translation>
    </message>
    <message>
        <source>The text could not be checked: {cause}</source>
        <translation>Impossibile controllare il testo: {cause}</translation>
    </message>
    <message>
        <source>Use the detected language</source>
        <translation>Usa la lingua rilevata</translation>
    </message>
    <message>
        <source>Click an underlined word to see its card. Double-click any word to look it up.</source>
        <translation>Fai clic su una parola sottolineata per vederne la scheda, o doppio clic su una qualsiasi per cercarla.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Controllo in corso…</translation>
    </message>
    <message>
        <source>This text has not been checked.</source>
        <translation>Questo testo non è stato controllato.</translation>
    </message>
    <message>
        <source>Nothing was flagged, but the text may be in another language.</source>
        <translation>Nessuna segnalazione, ma il testo potrebbe essere in un’altra lingua.</translation>
    </message>
    <message>
        <source>No false friends at this sensitivity. Double-click any word to look it up.</source>
        <translation>Nessun falso amico con questa sensibilità. Fai doppio clic su una parola per cercarla.</translation>
    </message>
</context>
<context>
    <name>Dendrogram</name>
    <message>
        <source>Tree of the languages</source>
        <translation>Albero delle lingue</translation>
    </message>
    <message>
        <source>Its groups, closest first: {groups}</source>
        <translation>I suoi gruppi, a partire dal più unito: {groups}</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Text to check</source>
        <translation>Testo da controllare</translation>
    </message>
    <message>
        <source>Nothing was pasted: {cause}</source>
        <translation>Non è stato incollato nulla: {cause}</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Sto incollando…</translation>
    </message>
</context>
<context>
    <name>ErrorWatch</name>
    <message>
        <source>False Friends met an unexpected error. If it misbehaves, start it again.</source>
        <translation>False Friends ha incontrato un errore imprevisto. Se non funziona bene, riavvialo.</translation>
    </message>
    <message>
        <source>A report, which holds none of your text, is in {path}</source>
        <translation>Un rapporto, che non contiene nulla del tuo testo, si trova in {path}</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Anki Deck</source>
        <translation>Mazzo di Anki</translation>
    </message>
    <message>
        <source>CSV Spreadsheet</source>
        <translation>Foglio di calcolo CSV</translation>
    </message>
    <message>
        <source>Handout to Print</source>
        <translation>Dispensa da stampare</translation>
    </message>
    <message>
        <source>Nothing to export: no word of the text is flagged.</source>
        <translation>Niente da esportare: nessuna parola del testo è segnalata.</translation>
    </message>
    <message>
        <source>False friends</source>
        <translation>Falsi amici</translation>
    </message>
    <message>
        <source>My saved words</source>
        <translation>Le mie parole salvate</translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation>È ancora in corso un’altra esportazione.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossario</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Parola</translation>
    </message>
    <message>
        <source>Exporting {name}…</source>
        <translation>Esportazione di {name}…</translation>
    </message>
    <message>
        <source>For the look-alike, say</source>
        <translation>La parola simile si dice</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) exported to “{name}”.</source>
        <translation>
            <numerusform>%n parola esportata in «{name}».</numerusform>
            <numerusform>%n parole esportate in «{name}».</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to export: no words are saved in this language.</source>
        <translation>Niente da esportare: non ci sono parole salvate in questa lingua.</translation>
    </message>
    <message>
        <source>Nothing was exported: {cause}</source>
        <translation>Non è stato esportato nulla: {cause}</translation>
    </message>
</context>
<context>
    <name>FamilyCard</name>
    <message>
        <source>Family of {word}</source>
        <translation>Famiglia di {word}</translation>
    </message>
    <message>
        <source>The longer a branch, the further the word is from its Latin meaning.</source>
        <translation>Più un ramo è lungo, più la parola è lontana dal significato latino.</translation>
    </message>
    <message>
        <source>A dotted one is inferred from spelling, and may be wrong.</source>
        <translation>Un ramo punteggiato è dedotto dalla grafia e può essere sbagliato.</translation>
    </message>
    <message>
        <source>No Latin family is known for this word. These look like it, related or not.</source>
        <translation>Non si conosce una famiglia latina per questa parola. Queste le somigliano, imparentate o no.</translation>
    </message>
    <message>
        <source>No family has this Latin word. Give a verb as its infinitive.</source>
        <translation>Nessuna famiglia ha questa parola latina. Scrivi i verbi all’infinito.</translation>
    </message>
    <message>
        <source>{percent}% like the Latin meaning</source>
        <translation>Simile al {percent}% al significato latino</translation>
    </message>
    <message>
        <source>Inferred from spelling</source>
        <translation>Dedotta dalla grafia</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Texts, books and subtitles</source>
        <translation>Testi, libri e sottotitoli</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Salva con nome</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Testo semplice</translation>
    </message>
    <message>
        <source>The text was not saved: {cause}</source>
        <translation>Il testo non è stato salvato: {cause}</translation>
    </message>
    <message>
        <source>The file was not opened: {cause}</source>
        <translation>Il file non è stato aperto: {cause}</translation>
    </message>
</context>
<context>
    <name>FlagList</name>
    <message>
        <source>False friends in the text</source>
        <translation>Falsi amici nel testo</translation>
    </message>
</context>
<context>
    <name>HeatMap</name>
    <message>
        <source>Similarity of the languages</source>
        <translation>Somiglianza delle lingue</translation>
    </message>
    <message>
        <source>The arrow keys choose a pair, and list its false friends.</source>
        <translation>Le frecce scelgono una coppia di lingue e ne elencano i falsi amici.</translation>
    </message>
</context>
<context>
    <name>LanguageBar</name>
    <message>
        <source>Language of the text</source>
        <translation>Lingua del testo</translation>
    </message>
    <message>
        <source>Your own language</source>
        <translation>La tua lingua</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lettura</translation>
    </message>
    <message>
        <source>A native speaker wrote this text: explain its words</source>
        <translation>L’ha scritto un madrelingua: spiega le sue parole</translation>
    </message>
    <message>
        <source>My writing</source>
        <translation>Testo mio</translation>
    </message>
    <message>
        <source>You wrote this text: offer replacements</source>
        <translation>L’hai scritto tu: proponi sostituzioni</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Testo</translation>
    </message>
    <message>
        <source>I speak</source>
        <translation>Parlo</translation>
    </message>
    <message>
        <source>{language} (detected)</source>
        <translation>{language} (rilevato)</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Rileva la lingua</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <translation>inglese</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>spagnolo</translation>
    </message>
    <message>
        <source>French</source>
        <translation>francese</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>italiano</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>portoghese</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>rumeno</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>latino</translation>
    </message>
    <message>
        <source>Ancient Greek</source>
        <translation>greco antico</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>arabo</translation>
    </message>
    <message>
        <source>German</source>
        <translation>tedesco</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>olandese</translation>
    </message>
    <message>
        <source>Old Norse</source>
        <translation>norreno</translation>
    </message>
    <message>
        <source>Old English</source>
        <translation>inglese antico</translation>
    </message>
    <message>
        <source>Middle English</source>
        <translation>inglese medio</translation>
    </message>
    <message>
        <source>Old French</source>
        <translation>francese antico</translation>
    </message>
    <message>
        <source>Middle French</source>
        <translation>francese medio</translation>
    </message>
    <message>
        <source>Anglo-Norman</source>
        <translation>anglo-normanno</translation>
    </message>
</context>
<context>
    <name>LearningPicker</name>
    <message>
        <source>The language that you are learning</source>
        <translation>La lingua che stai imparando</translation>
    </message>
    <message>
        <source>I’m learning</source>
        <translation>Studio</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>A false friend looks like a word of your own language, but means something else.</source>
        <translation>Un falso amico somiglia a una parola della tua lingua, ma significa altro.</translation>
    </message>
</context>
<context>
    <name>LookupPage</name>
    <message>
        <source>Look up a word</source>
        <translation>Cerca una parola</translation>
    </message>
    <message>
        <source>Compare it with</source>
        <translation>Confrontala con</translation>
    </message>
    <message>
        <source>Language of the word</source>
        <translation>Lingua della parola</translation>
    </message>
    <message>
        <source>Language of its meanings and its look-alike</source>
        <translation>Lingua dei significati e della parola simile</translation>
    </message>
    <message>
        <source>Type a word in any form, to see what it means and which words look like it.</source>
        <translation>Scrivi una parola, in qualsiasi forma, per vedere cosa significa e quali le somigliano.</translation>
    </message>
    <message>
        <source>Add a word of another language, to see whether the two are friends, and why.</source>
        <translation>Aggiungi una parola di un’altra lingua per vedere se sono amiche, e perché.</translation>
    </message>
</context>
<context>
    <name>MeaningDialog</name>
    <message>
        <source>Edit the Meaning</source>
        <translation>Modifica il significato</translation>
    </message>
    <message>
        <source>What does “{word}” mean?</source>
        <translation>Che cosa significa «{word}»?</translation>
    </message>
    <message>
        <source>Put commas between meanings, with the main one first.</source>
        <translation>Separa i significati con virgole, a partire dal principale.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Use words without signs, and give at least one meaning other than “{word}”.</source>
        <translation>Usa parole senza simboli e indica almeno un significato diverso da «{word}».</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>V&amp;ai</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;iuto</translation>
    </message>
    <message>
        <source>&amp;About False Friends</source>
        <translation>&amp;Informazioni su False Friends</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ripeti</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Taglia</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copia</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Incolla</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleziona tutto</translation>
    </message>
    <message>
        <source>Apply &amp;First Replacement</source>
        <translation>Applica la &amp;prima sostituzione</translation>
    </message>
    <message>
        <source>&amp;Watch the Clipboard</source>
        <translation>&amp;Monitora gli appunti</translation>
    </message>
    <message>
        <source>Switch &amp;Reading and Writing</source>
        <translation>Alterna &amp;lettura e scrittura</translation>
    </message>
    <message>
        <source>&amp;More Flags</source>
        <translation>&amp;Più segnalazioni</translation>
    </message>
    <message>
        <source>&amp;Fewer Flags</source>
        <translation>&amp;Meno segnalazioni</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Riduci</translation>
    </message>
    <message>
        <source>Actual &amp;Size</source>
        <translation>&amp;Dimensioni reali</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Aspetto</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Come il &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Chiaro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>Sc&amp;uro</translation>
    </message>
    <message>
        <source>&amp;Next Flag</source>
        <translation>Segnalazione &amp;successiva</translation>
    </message>
    <message>
        <source>&amp;Previous Flag</source>
        <translation>Segnalazione &amp;precedente</translation>
    </message>
    <message>
        <source>Next &amp;Chapter</source>
        <translation>&amp;Capitolo successivo</translation>
    </message>
    <message>
        <source>Previous C&amp;hapter</source>
        <translation>C&amp;apitolo precedente</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>C&amp;erca una parola</translation>
    </message>
    <message>
        <source>False Friends {version} shows the words that would mislead a speaker of your language. It works offline.

Its verdicts are computed from open dictionaries and wordnets, and the commonest were reviewed by a language model, so some will be wrong. A language model also translated the interface.

The program is under the MIT licence. Its data keeps the terms of its sources, and it uses Qt under the LGPL.</source>
        <translation>False Friends {version} mostra le parole che ingannerebbero chi parla la tua lingua. Funziona offline.

I suoi verdetti sono calcolati da dizionari e wordnet aperti, e i più comuni sono stati rivisti da un modello linguistico, quindi alcuni saranno sbagliati. Un modello linguistico ha tradotto anche l’interfaccia.

Il programma ha licenza MIT. I dati mantengono le condizioni delle loro fonti, e Qt è usato con licenza LGPL.</translation>
    </message>
    <message>
        <source>About False Friends</source>
        <translation>Informazioni su False Friends</translation>
    </message>
</context>
<context>
    <name>Notebooks</name>
    <message>
        <source>The change was not saved: {cause}</source>
        <translation>La modifica non è stata salvata: {cause}</translation>
    </message>
    <message>
        <source>Your saved words could not be read: {cause}</source>
        <translation>Impossibile leggere le tue parole salvate: {cause}</translation>
    </message>
    <message>
        <source>The file of your saved words was damaged, so a new one was started. If you have a backup, use Study &gt; Restore. The damaged file is kept as {path}</source>
        <translation>Il file delle tue parole salvate era danneggiato e ne è stato creato uno nuovo. Se hai un backup, usa Studio &gt; Ripristina. Il file danneggiato è conservato come {path}</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>This text looks like {detected}, but was checked as {chosen}.</source>
        <translation>Questo testo sembra in {detected}, ma è stato controllato come {chosen}.</translation>
    </message>
    <message>
        <source>This text looks like {detected}, your own language: not checked.</source>
        <translation>Questo testo sembra in {detected}, la tua lingua: non è stato controllato.</translation>
    </message>
    <message>
        <source>This text does not look like {chosen}, so words may be missed.</source>
        <translation>Questo testo non sembra in {chosen}, quindi alcune parole potrebbero sfuggire.</translation>
    </message>
    <message>
        <source>The language of this text is not clear. Choose it above.</source>
        <translation>La lingua di questo testo non è chiara. Sceglila in alto.</translation>
    </message>
    <message>
        <source>The word could not be looked up: {cause}</source>
        <translation>Impossibile cercare la parola: {cause}</translation>
    </message>
</context>
<context>
    <name>OpenText</name>
    <message>
        <source>Untitled</source>
        <translation>Senza titolo</translation>
    </message>
    <message>
        <source>Your draft could not be kept, so save it with File &gt; Save As: {cause}</source>
        <translation>Impossibile conservare la bozza; salvala con File &gt; Salva con nome: {cause}</translation>
    </message>
    <message>
        <source>That text has been deleted, or is open in another window.</source>
        <translation>Quel testo è stato eliminato o è aperto in un’altra finestra.</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Recuperalo</translation>
    </message>
    <message>
        <source>Your edited text is kept in File &gt; Earlier Texts.</source>
        <translation>Il testo modificato è conservato in File &gt; Testi precedenti.</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>Opening {name}…</source>
        <translation>Apertura di {name}…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Apertura…</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Start a round (Enter)</source>
        <translation>Inizia un turno (Invio)</translation>
    </message>
    <message>
        <source>Last round: {right} of {count} right.</source>
        <translation>Risposte giuste nell’ultimo turno: {right} su {count}.</translation>
    </message>
    <message>
        <source>Your answers will show here.</source>
        <translation>Le tue risposte appariranno qui.</translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s), {share} right</source>
        <translation>
            <numerusform>%n risposta, {share} di successo</numerusform>
            <numerusform>%n risposte, {share} giuste</numerusform>
        </translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Gli ultimi 30 giorni</translation>
    </message>
    <message numerus="yes">
        <source>%n new word(s)</source>
        <translation>
            <numerusform>%n parola nuova</numerusform>
            <numerusform>%n parole nuove</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to ten questions. Answer with the keys 1 to 4.</source>
        <translation>Fino a dieci domande. Rispondi con i tasti da 1 a 4.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) to review</source>
        <translation>
            <numerusform>%n parola da ripassare</numerusform>
            <numerusform>%n parole da ripassare</numerusform>
        </translation>
    </message>
    <message>
        <source>All done for now</source>
        <translation>Per ora è tutto</translation>
    </message>
    <message>
        <source>Next review: {time}</source>
        <translation>Prossimo ripasso: {time}</translation>
    </message>
    <message>
        <source>Save words as you read, or practise the commonest traps.</source>
        <translation>Salva le parole mentre leggi, o esercitati sulle trappole più comuni.</translation>
    </message>
    <message>
        <source>Nothing to practise yet</source>
        <translation>Ancora niente su cui esercitarsi</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Check</source>
        <translation>Controlla</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Esercizi</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlante</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pagine</translation>
    </message>
</context>
<context>
    <name>PairCard</name>
    <message>
        <source>Comparison</source>
        <translation>Confronto</translation>
    </message>
    <message>
        <source>One of these words is not in the dictionary of its language.</source>
        <translation>Una di queste parole non è nel dizionario della sua lingua.</translation>
    </message>
    <message>
        <source>“{word}” means</source>
        <translation>«{word}» significa</translation>
    </message>
    <message>
        <source>The closer two words, the closer their meanings. Rings are translations.</source>
        <translation>Più due parole sono vicine, più lo sono i significati. Gli anelli sono traduzioni.</translation>
    </message>
    <message>
        <source>A language model reviewed this pair, and set its verdict.</source>
        <translation>Un modello linguistico ha rivisto questa coppia e ne ha stabilito il verdetto.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Picture of the meanings</source>
        <translation>Grafico dei significati</translation>
    </message>
    <message>
        <source>From nearest to “{word}” to farthest: {others}</source>
        <translation>Dalla più vicina alla più lontana da «{word}»: {others}</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Words to practise</source>
        <translation>Parole su cui esercitarsi</translation>
    </message>
    <message>
        <source>My saved words</source>
        <translation>Le mie parole salvate</translation>
    </message>
    <message>
        <source>The commonest traps</source>
        <translation>Le trappole più comuni</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Esercitati con</translation>
    </message>
    <message>
        <source>Your answer was not recorded: {cause}</source>
        <translation>La tua risposta non è stata registrata: {cause}</translation>
    </message>
</context>
<context>
    <name>ProgressPlot</name>
    <message>
        <source>Answers for each day</source>
        <translation>Risposte per giorno</translation>
    </message>
    <message>
        <source>{date}: {right} right, {wrong} wrong</source>
        <translation>{date}: giuste {right}, sbagliate {wrong}</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Oggi</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Giuste</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Sbagliate</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>I don’t know (0)</source>
        <translation>Non lo so (0)</translation>
    </message>
    <message>
        <source>Continue (Enter)</source>
        <translation>Continua (Invio)</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} di {count}</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Interrompi (Esc)</translation>
    </message>
    <message>
        <source>Besides “{word}”, what can this mean?</source>
        <translation>Oltre a «{word}», che cosa può significare?</translation>
    </message>
    <message>
        <source>What does this mean?</source>
        <translation>Che cosa significa?</translation>
    </message>
    <message>
        <source>Besides “{word}”, how can you say this?</source>
        <translation>Oltre a «{word}», come si può dire?</translation>
    </message>
    <message>
        <source>How do you say this?</source>
        <translation>Come si dice?</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Giusto!</translation>
    </message>
    <message>
        <source>That is the false friend. The answer is “{word}”.</source>
        <translation>Quello è il falso amico. La risposta è «{word}».</translation>
    </message>
    <message>
        <source>The answer is “{word}”.</source>
        <translation>La risposta è «{word}».</translation>
    </message>
</context>
<context>
    <name>Regions</name>
    <message>
        <source>Latin America</source>
        <translation>America latina</translation>
    </message>
    <message>
        <source>Argentina</source>
        <translation>Argentina</translation>
    </message>
    <message>
        <source>Belgium</source>
        <translation>Belgio</translation>
    </message>
    <message>
        <source>Brazil</source>
        <translation>Brasile</translation>
    </message>
    <message>
        <source>Canada</source>
        <translation>Canada</translation>
    </message>
    <message>
        <source>Switzerland</source>
        <translation>Svizzera</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>Spagna</translation>
    </message>
    <message>
        <source>France</source>
        <translation>Francia</translation>
    </message>
    <message>
        <source>UK</source>
        <translation>Regno Unito</translation>
    </message>
    <message>
        <source>Moldova</source>
        <translation>Moldavia</translation>
    </message>
    <message>
        <source>Mexico</source>
        <translation>Messico</translation>
    </message>
    <message>
        <source>Portugal</source>
        <translation>Portogallo</translation>
    </message>
    <message>
        <source>US</source>
        <translation>USA</translation>
    </message>
</context>
<context>
    <name>SensitivityBar</name>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilità</translation>
    </message>
    <message>
        <source>worst only</source>
        <translation>i peggiori</translation>
    </message>
    <message>
        <source>every nuance</source>
        <translation>ogni sfumatura</translation>
    </message>
    <message numerus="yes">
        <source>%n hard</source>
        <comment>false friends</comment>
        <translation>
            <numerusform>%n totale</numerusform>
            <numerusform>%n totali</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n soft</source>
        <comment>false friends</comment>
        <translation>
            <numerusform>%n parziale</numerusform>
            <numerusform>%n parziali</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Order of the list</source>
        <translation>Ordine dell’elenco</translation>
    </message>
    <message>
        <source>By position</source>
        <translation>Per posizione</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>Prima i peggiori</translation>
    </message>
    <message>
        <source>In this chapter</source>
        <translation>In questo capitolo</translation>
    </message>
    <message>
        <source>In this text</source>
        <translation>In questo testo</translation>
    </message>
</context>
<context>
    <name>SimilarityModel</name>
    <message>
        <source>{first} and {second}: {percent}% alike</source>
        <translation>{first} – {second}: simili al {percent}%</translation>
    </message>
</context>
<context>
    <name>StudyMenu</name>
    <message>
        <source>&amp;Study</source>
        <translation>&amp;Studio</translation>
    </message>
    <message>
        <source>&amp;Save This Word</source>
        <translation>&amp;Salva questa parola</translation>
    </message>
    <message>
        <source>I &amp;Know This Word</source>
        <translation>&amp;Conosco questa parola</translation>
    </message>
    <message>
        <source>Edit Its &amp;Meaning…</source>
        <translation>&amp;Modifica il significato…</translation>
    </message>
    <message>
        <source>E&amp;xport Saved Words</source>
        <translation>&amp;Esporta le parole salvate</translation>
    </message>
    <message>
        <source>Export My &amp;Corrections…</source>
        <translation>Esporta le mie c&amp;orrezioni…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Crea un &amp;backup…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Ripristina…</translation>
    </message>
    <message>
        <source>Export My Corrections</source>
        <translation>Esporta le mie correzioni</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabella</translation>
    </message>
    <message>
        <source>Nothing to export: you have hidden or edited no word in this language.</source>
        <translation>Niente da esportare: non hai nascosto né modificato parole in questa lingua.</translation>
    </message>
    <message numerus="yes">
        <source>%n correction(s) exported to “{name}”.</source>
        <translation>
            <numerusform>%n correzione esportata in «{name}».</numerusform>
            <numerusform>%n correzioni esportate in «{name}».</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported: {cause}</source>
        <translation>Non è stato esportato nulla: {cause}</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Crea un backup</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Backup</translation>
    </message>
    <message>
        <source>Your words and progress were backed up to “{name}”.</source>
        <translation>Le tue parole e i tuoi progressi sono stati copiati in «{name}».</translation>
    </message>
    <message>
        <source>No backup was made: {cause}</source>
        <translation>Il backup non è stato creato: {cause}</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>Your words and progress were replaced by those of “{name}”.</source>
        <translation>Le tue parole e i tuoi progressi sono stati sostituiti da quelli di «{name}».</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Nothing was restored: {cause}</source>
        <translation>Non è stato ripristinato nulla: {cause}</translation>
    </message>
</context>
<context>
    <name>TextMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuovo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Apri…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Apri &amp;recenti</translation>
    </message>
    <message>
        <source>&amp;Earlier Texts</source>
        <translation>&amp;Testi precedenti</translation>
    </message>
    <message>
        <source>Sam&amp;ple Text</source>
        <translation>Testo di esem&amp;pio</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salva</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salva &amp;con nome…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>Esp&amp;orta</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Svuota l’elenco</translation>
    </message>
    <message>
        <source>Delete Earlier Texts…</source>
        <translation>Elimina i testi precedenti…</translation>
    </message>
    <message>
        <source>Delete all your earlier texts? This cannot be undone.</source>
        <translation>Eliminare tutti i testi precedenti? L’operazione non si può annullare.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Hard</source>
        <comment>a kind of false friend</comment>
        <translation>Totale</translation>
    </message>
    <message>
        <source>Soft</source>
        <comment>a kind of false friend</comment>
        <translation>Parziale</translation>
    </message>
    <message>
        <source>True friend</source>
        <translation>Vero amico</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Sconosciuto</translation>
    </message>
    <message>
        <source>The two words share no everyday sense.</source>
        <translation>Le due parole non hanno in comune alcun senso corrente.</translation>
    </message>
    <message>
        <source>The two words share a sense, but differ in main sense or nuance.</source>
        <translation>Le due parole hanno un senso in comune, ma differiscono nel senso principale o nella sfumatura.</translation>
    </message>
    <message>
        <source>The two words mean much the same.</source>
        <translation>Le due parole significano più o meno lo stesso.</translation>
    </message>
    <message>
        <source>The dictionaries say too little to judge these two words.</source>
        <translation>I dizionari dicono troppo poco per giudicare queste due parole.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Paste</source>
        <translation>Incolla</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Apri un file…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Prova un esempio</translation>
    </message>
    <message>
        <source>Find the false friends in any text</source>
        <translation>Trova i falsi amici in qualsiasi testo</translation>
    </message>
    <message>
        <source>Paste or type a text in a language that you are learning, or drop a book, a document or subtitles here. It never leaves your computer.</source>
        <translation>Incolla o scrivi un testo in una lingua che stai imparando, oppure trascina qui un libro, un documento o dei sottotitoli. Nulla lascia il tuo computer.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Your text could not be kept for next time. Close the window and lose it?</source>
        <translation>Impossibile conservare il testo per la prossima volta. Chiudere la finestra e perderlo?</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Chiudi comunque</translation>
    </message>
</context>
<context>
    <name>WordActions</name>
    <message>
        <source>I know this</source>
        <translation>La conosco</translation>
    </message>
    <message>
        <source>Stop flagging this word</source>
        <translation>Non segnalare più questa parola</translation>
    </message>
    <message>
        <source>This is wrong</source>
        <translation>È sbagliato</translation>
    </message>
    <message>
        <source>“{word}” was removed from your saved words.</source>
        <translation>«{word}» è stata tolta dalle parole salvate.</translation>
    </message>
    <message>
        <source>“{word}” will be flagged again.</source>
        <translation>«{word}» sarà di nuovo segnalata.</translation>
    </message>
    <message>
        <source>“{word}” now shows your own meaning.</source>
        <translation>«{word}» ora mostra il tuo significato.</translation>
    </message>
    <message>
        <source>Edit the Meaning…</source>
        <translation>Modifica il significato…</translation>
    </message>
    <message>
        <source>Hide: They Mean the Same</source>
        <translation>Nascondi: hanno lo stesso significato</translation>
    </message>
    <message>
        <source>Hide: They Do Not Look Alike</source>
        <translation>Nascondi: non si somigliano</translation>
    </message>
    <message>
        <source>Remove My Correction</source>
        <translation>Rimuovi la mia correzione</translation>
    </message>
    <message>
        <source>“{word}” will no longer be flagged.</source>
        <translation>«{word}» non sarà più segnalata.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvata</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Remove this word from your saved words</source>
        <translation>Togli questa parola da quelle salvate</translation>
    </message>
    <message>
        <source>Keep this word to practise</source>
        <translation>Salva questa parola per esercitarti</translation>
    </message>
</context>
<context>
    <name>WordCard</name>
    <message>
        <source>Dictionary entry for {word}</source>
        <translation>Voce del dizionario per {word}</translation>
    </message>
    <message>
        <source>Not in the dictionary. Check its spelling and its language.</source>
        <translation>Non è nel dizionario. Controlla l’ortografia e la lingua.</translation>
    </message>
    <message>
        <source>Look-alikes</source>
        <translation>Parole simili</translation>
    </message>
    <message>
        <source>Nearest in meaning</source>
        <translation>Le più vicine per significato</translation>
    </message>
</context>
<context>
    <name>WordFilters</name>
    <message>
        <source>Search words and meanings</source>
        <translation>Cerca parole e significati</translation>
    </message>
    <message>
        <source>My 100 commonest traps</source>
        <translation>Le mie 100 trappole più comuni</translation>
    </message>
    <message>
        <source>Export saved words</source>
        <translation>Esporta le salvate</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stato</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Tutte le parole</translation>
    </message>
    <message>
        <source>Still to learn</source>
        <translation>Da imparare</translation>
    </message>
    <message>
        <source>Saved words</source>
        <translation>Salvate</translation>
    </message>
    <message>
        <source>Known words</source>
        <translation>Conosciute</translation>
    </message>
    <message>
        <source>Hidden words</source>
        <translation>Nascoste</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Hard and soft</source>
        <translation>Totali e parziali</translation>
    </message>
    <message>
        <source>Hard only</source>
        <translation>Solo totali</translation>
    </message>
    <message>
        <source>Soft only</source>
        <translation>Solo parziali</translation>
    </message>
    <message>
        <source>Falseness {share} or more</source>
        <translation>Falsità di almeno {share}</translation>
    </message>
    <message>
        <source>Falseness</source>
        <translation>Falsità</translation>
    </message>
    <message>
        <source>Any falseness</source>
        <translation>Qualsiasi falsità</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenza</translation>
    </message>
    <message>
        <source>Any frequency</source>
        <translation>Qualsiasi frequenza</translation>
    </message>
    <message>
        <source>Not rare</source>
        <translation>Escluse le rare</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Comuni</translation>
    </message>
    <message>
        <source>Very common</source>
        <translation>Molto comuni</translation>
    </message>
    <message>
        <source>The 100 commonest</source>
        <translation>Le 100 più comuni</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostra tutte</translation>
    </message>
</context>
<context>
    <name>WordModel</name>
    <message>
        <source>Saved</source>
        <translation>Salvata</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Nascosta</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Parola</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Somiglia a</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Significa</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Falseness</source>
        <translation>Falsità</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenza</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stato</translation>
    </message>
</context>
<context>
    <name>WordTable</name>
    <message>
        <source>False friends</source>
        <translation>Falsi amici</translation>
    </message>
    <message>
        <source>The left and right arrow keys sort, and Space reverses.</source>
        <translation>Le frecce sinistra e destra ordinano, e Spazio inverte l’ordine.</translation>
    </message>
</context>
<context>
    <name>WordsPage</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n parola</numerusform>
            <numerusform>%n parole</numerusform>
        </translation>
    </message>
    <message>
        <source>No saved words yet. Choose Save on the card of a false friend.</source>
        <translation>Ancora nessuna parola salvata. Scegli Salva nella scheda di un falso amico.</translation>
    </message>
    <message>
        <source>No word matches. Try another search, or fewer filters.</source>
        <translation>Nessuna parola corrisponde. Prova un’altra ricerca o meno filtri.</translation>
    </message>
</context>
</TS>

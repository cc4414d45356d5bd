<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ro" sourcelanguage="en">
<context>
    <name>AtlasPage</name>
    <message>
        <source>How alike in meaning related words have stayed, from 0 to 100, in {count} families of Latin origin. The tree joins the closest languages first.</source>
        <translation>Cât de apropiate ca sens au rămas cuvintele înrudite, de la 0 la 100, în familiile de origine latină ({count}). Arborele unește mai întâi limbile cele mai apropiate.</translation>
    </message>
    <message>
        <source>Choose a cell for the words of its row that mislead a speaker of its column.</source>
        <translation>Alege o celulă ca să vezi cuvintele din limba rândului care îi înșală pe vorbitorii limbii coloanei.</translation>
    </message>
    <message>
        <source>How close the languages are</source>
        <translation>Cât de apropiate sunt limbile</translation>
    </message>
    <message>
        <source>Find a word’s family</source>
        <translation>Caută familia unui cuvânt</translation>
    </message>
    <message>
        <source>Far from their Latin meaning</source>
        <translation>Departe de sensul latin</translation>
    </message>
    <message>
        <source>False friends</source>
        <translation>Prieteni falși</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s), commonest first</source>
        <translation>
            <numerusform>%n cuvânt</numerusform>
            <numerusform>%n cuvinte, după frecvență</numerusform>
            <numerusform>%n de cuvinte, după frecvență</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a word, to see how its meaning drifted in each language.</source>
        <translation>Scrie un cuvânt ca să vezi cum i s-a schimbat sensul în fiecare limbă.</translation>
    </message>
    <message>
        <source>The atlas could not be read: {cause}</source>
        <translation>Atlasul nu a putut fi citit: {cause}</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Progress</source>
        <translation>Progres</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Închide</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Card for {word}</source>
        <translation>Fișa cuvântului {word}</translation>
    </message>
    <message>
        <source>Form of</source>
        <translation>Formă a lui</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>De ce?</translation>
    </message>
    <message>
        <source>Compare the two words</source>
        <translation>Compară cele două cuvinte</translation>
    </message>
    <message>
        <source>Did you mean “{word}”?</source>
        <translation>Ai vrut să spui „{word}”?</translation>
    </message>
    <message>
        <source>If not, your word is fine as it is.</source>
        <translation>Dacă nu, cuvântul tău e bun așa.</translation>
    </message>
    <message>
        <source>Replace with {word}</source>
        <translation>Înlocuiește cu {word}</translation>
    </message>
    <message>
        <source>Falseness</source>
        <translation>Falsitate</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Seamănă cu</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Înseamnă</translation>
    </message>
    <message>
        <source>some uses only</source>
        <translation>doar unele sensuri</translation>
    </message>
    <message>
        <source>Right for</source>
        <comment>the sense in which the look-alike is right</comment>
        <translation>Corect pentru</translation>
    </message>
    <message>
        <source>Also means</source>
        <translation>Dar și</translation>
    </message>
    <message>
        <source>For “{word}”, say</source>
        <translation>Pentru „{word}”, spune</translation>
    </message>
    <message>
        <source>For “{word}”, try</source>
        <translation>Pentru „{word}”, încearcă</translation>
    </message>
    <message>
        <source>only the dictionary form is known, so adjust the ending.</source>
        <translation>se cunoaște doar forma de dicționar; adaptează terminația.</translation>
    </message>
    <message>
        <source>masculine, so check the words that agree with it.</source>
        <translation>e masculin; verifică acordul.</translation>
    </message>
    <message>
        <source>feminine, so check the words that agree with it.</source>
        <translation>e feminin; verifică acordul.</translation>
    </message>
    <message>
        <source>used as “{pattern}”.</source>
        <translation>se folosește așa: „{pattern}”.</translation>
    </message>
    <message>
        <source>The likeness is chance: the two words are unrelated.</source>
        <translation>Asemănarea e întâmplătoare: cuvintele nu sunt înrudite.</translation>
    </message>
    <message>
        <source>“{taker}” was borrowed from “{giver}”.</source>
        <translation>„{taker}” este un împrumut după „{giver}”.</translation>
    </message>
    <message>
        <source>Both come from “{etymon}” ({language}).</source>
        <translation>Ambele provin din „{etymon}” ({language}).</translation>
    </message>
    <message>
        <source>Both come from “{etymon}”.</source>
        <translation>Ambele provin din „{etymon}”.</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>“{name}” is an archive. Unpack it first.</source>
        <translation>„{name}” este o arhivă. Dezarhiveaz-o mai întâi.</translation>
    </message>
    <message>
        <source>another program is using “{name}”. Try again in a moment.</source>
        <translation>alt program folosește „{name}”. Încearcă din nou peste puțin timp.</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or is not what its name says. Get a new copy.</source>
        <translation>„{name}” este deteriorat sau nu este ce indică numele. Fă rost de altă copie.</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or is not a file of saved words.</source>
        <translation>„{name}” este deteriorat sau nu este un fișier cu cuvinte salvate.</translation>
    </message>
    <message>
        <source>“{name}” is a folder, not a file.</source>
        <translation>„{name}” este un dosar, nu un fișier.</translation>
    </message>
    <message>
        <source>you have no permission to read “{name}”.</source>
        <translation>nu ai permisiunea de a citi „{name}”.</translation>
    </message>
    <message>
        <source>the disk is full or failing.</source>
        <translation>discul este plin sau defect.</translation>
    </message>
    <message>
        <source>“{name}” is locked with a password or DRM. Use an unlocked copy.</source>
        <translation>„{name}” este protejat cu parolă sau DRM. Folosește o copie neprotejată.</translation>
    </message>
    <message>
        <source>“{name}” was not found. It may have been moved or deleted.</source>
        <translation>„{name}” nu a fost găsit. Poate a fost mutat sau șters.</translation>
    </message>
    <message>
        <source>“{name}” is from a newer False Friends, and was left untouched. Update to use it.</source>
        <translation>„{name}” provine dintr-o versiune False Friends mai nouă și a rămas neatins. Actualizează programul ca să-l folosești.</translation>
    </message>
    <message>
        <source>“{name}” is not for plain text. Choose a new name that ends in .txt.</source>
        <translation>„{name}” nu este pentru text simplu. Alege alt nume, terminat în .txt.</translation>
    </message>
    <message>
        <source>“{name}” is not a text file.</source>
        <translation>„{name}” nu este un fișier text.</translation>
    </message>
    <message>
        <source>the format of “{name}” is not supported. Convert it to DOCX, EPUB or plain text.</source>
        <translation>formatul fișierului „{name}” nu este acceptat. Convertește-l în DOCX, EPUB sau text simplu.</translation>
    </message>
    <message>
        <source>the dictionaries are missing or damaged. Install False Friends again.</source>
        <translation>dicționarele lipsesc sau sunt deteriorate. Reinstalează False Friends.</translation>
    </message>
    <message>
        <source>“{name}” or its folder is read-only.</source>
        <translation>„{name}” sau dosarul său permite doar citirea.</translation>
    </message>
    <message>
        <source>“{name}” is a scan or a picture, with no text. Run text recognition (OCR) on it first.</source>
        <translation>„{name}” este o scanare sau o imagine, fără text. Trece-l mai întâi prin recunoașterea textului (OCR).</translation>
    </message>
    <message>
        <source>“{name}” is too large. Split it into parts.</source>
        <translation>„{name}” este prea mare. Împarte-l în mai multe părți.</translation>
    </message>
    <message>
        <source>the text is over the limit of {millions} million characters. Split it into parts.</source>
        <translation>textul depășește limita de {millions} milioane de caractere. Împarte-l în părți.</translation>
    </message>
</context>
<context>
    <name>ChapterBar</name>
    <message>
        <source>Chapter</source>
        <translation>Capitol</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Următor</translation>
    </message>
    <message>
        <source>Previous chapter</source>
        <translation>Capitolul anterior</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Capitolul următor</translation>
    </message>
    <message>
        <source>Chapter {number}</source>
        <translation>Capitolul {number}</translation>
    </message>
</context>
<context>
    <name>CheckPage</name>
    <message>
        <source>Choose the text&apos;s language above to look up its words.</source>
        <translation>Alege mai sus limba textului ca să-i poți căuta cuvintele.</translation>
    </message>
    <message>
        <source>Looking up “{word}”…</source>
        <translation>Se caută „{word}”…</translation>
    </message>
    <message>
        <source>The text could not be checked: {cause}</source>
        <translation>Textul nu a putut fi verificat: {cause}</translation>
    </message>
    <message>
        <source>Use the detected language</source>
        <translation>Folosește limba detectată</translation>
    </message>
    <message>
        <source>Click an underlined word to see its card. Double-click any word to look it up.</source>
        <translation>Dă clic pe un cuvânt subliniat ca să-i vezi fișa sau dublu clic pe oricare ca să-l cauți.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Se verifică…</translation>
    </message>
    <message>
        <source>This text has not been checked.</source>
        <translation>Acest text nu a fost verificat.</translation>
    </message>
    <message>
        <source>Nothing was flagged, but the text may be in another language.</source>
        <translation>Nu s-a marcat nimic, dar textul ar putea fi în altă limbă.</translation>
    </message>
    <message>
        <source>No false friends at this sensitivity. Double-click any word to look it up.</source>
        <translation>Niciun prieten fals la această sensibilitate. Dă dublu clic pe un cuvânt ca să-l cauți.</translation>
    </message>
</context>
<context>
    <name>Dendrogram</name>
    <message>
        <source>Tree of the languages</source>
        <translation>Arborele limbilor</translation>
    </message>
    <message>
        <source>Its groups, closest first: {groups}</source>
        <translation>Grupurile lui, începând cu cel mai apropiat: {groups}</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Renunță</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Toate fișierele</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Text to check</source>
        <translation>Text de verificat</translation>
    </message>
    <message>
        <source>Nothing was pasted: {cause}</source>
        <translation>Nu s-a lipit nimic: {cause}</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Se lipește…</translation>
    </message>
</context>
<context>
    <name>ErrorWatch</name>
    <message>
        <source>False Friends met an unexpected error. If it misbehaves, start it again.</source>
        <translation>False Friends a întâmpinat o eroare neașteptată. Dacă nu merge bine, pornește-l din nou.</translation>
    </message>
    <message>
        <source>A report, which holds none of your text, is in {path}</source>
        <translation>Un raport, care nu conține nimic din textul tău, se află în {path}</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Anki Deck</source>
        <translation>Pachet Anki</translation>
    </message>
    <message>
        <source>CSV Spreadsheet</source>
        <translation>Foaie de calcul CSV</translation>
    </message>
    <message>
        <source>Handout to Print</source>
        <translation>Fișă de tipărit</translation>
    </message>
    <message>
        <source>Nothing to export: no word of the text is flagged.</source>
        <translation>Nimic de exportat: niciun cuvânt din text nu este marcat.</translation>
    </message>
    <message>
        <source>False friends</source>
        <translation>Prieteni falși</translation>
    </message>
    <message>
        <source>My saved words</source>
        <translation>Cuvintele mele salvate</translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation>Un alt export este încă în curs.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportă</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosar</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Cuvânt</translation>
    </message>
    <message>
        <source>Exporting {name}…</source>
        <translation>Se exportă {name}…</translation>
    </message>
    <message>
        <source>For the look-alike, say</source>
        <translation>Cuvântul asemănător se traduce</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) exported to “{name}”.</source>
        <translation>
            <numerusform>%n cuvânt exportat în „{name}”.</numerusform>
            <numerusform>%n cuvinte exportate în „{name}”.</numerusform>
            <numerusform>%n de cuvinte exportate în „{name}”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to export: no words are saved in this language.</source>
        <translation>Nimic de exportat: nu ai cuvinte salvate în această limbă.</translation>
    </message>
    <message>
        <source>Nothing was exported: {cause}</source>
        <translation>Nu s-a exportat nimic: {cause}</translation>
    </message>
</context>
<context>
    <name>FamilyCard</name>
    <message>
        <source>Family of {word}</source>
        <translation>Familia cuvântului {word}</translation>
    </message>
    <message>
        <source>The longer a branch, the further the word is from its Latin meaning.</source>
        <translation>Cu cât o ramură e mai lungă, cu atât cuvântul e mai departe de sensul latin.</translation>
    </message>
    <message>
        <source>A dotted one is inferred from spelling, and may be wrong.</source>
        <translation>O ramură punctată e dedusă din scriere și poate fi greșită.</translation>
    </message>
    <message>
        <source>No Latin family is known for this word. These look like it, related or not.</source>
        <translation>Nu se cunoaște o familie latină pentru acest cuvânt. Acestea îi seamănă, înrudite sau nu.</translation>
    </message>
    <message>
        <source>No family has this Latin word. Give a verb as its infinitive.</source>
        <translation>Nicio familie nu are acest cuvânt latin. Scrie verbele la infinitiv.</translation>
    </message>
    <message>
        <source>{percent}% like the Latin meaning</source>
        <translation>{percent}% asemănare cu sensul latin</translation>
    </message>
    <message>
        <source>Inferred from spelling</source>
        <translation>Dedus din scriere</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Texts, books and subtitles</source>
        <translation>Texte, cărți și subtitrări</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Deschide</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Salvează ca</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Text simplu</translation>
    </message>
    <message>
        <source>The text was not saved: {cause}</source>
        <translation>Textul nu a fost salvat: {cause}</translation>
    </message>
    <message>
        <source>The file was not opened: {cause}</source>
        <translation>Fișierul nu a fost deschis: {cause}</translation>
    </message>
</context>
<context>
    <name>FlagList</name>
    <message>
        <source>False friends in the text</source>
        <translation>Prietenii falși din text</translation>
    </message>
</context>
<context>
    <name>HeatMap</name>
    <message>
        <source>Similarity of the languages</source>
        <translation>Asemănarea limbilor</translation>
    </message>
    <message>
        <source>The arrow keys choose a pair, and list its false friends.</source>
        <translation>Săgețile aleg o pereche de limbi și îi afișează prietenii falși.</translation>
    </message>
</context>
<context>
    <name>LanguageBar</name>
    <message>
        <source>Language of the text</source>
        <translation>Limba textului</translation>
    </message>
    <message>
        <source>Your own language</source>
        <translation>Limba ta</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lectură</translation>
    </message>
    <message>
        <source>A native speaker wrote this text: explain its words</source>
        <translation>Textul e scris de un vorbitor nativ: explică-i cuvintele</translation>
    </message>
    <message>
        <source>My writing</source>
        <translation>Textul meu</translation>
    </message>
    <message>
        <source>You wrote this text: offer replacements</source>
        <translation>Textul e scris de tine: propune înlocuiri</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>I speak</source>
        <translation>Vorbesc</translation>
    </message>
    <message>
        <source>{language} (detected)</source>
        <translation>{language} (detectată)</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Detectează limba</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <translation>engleză</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>spaniolă</translation>
    </message>
    <message>
        <source>French</source>
        <translation>franceză</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>italiană</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>portugheză</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>română</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>latină</translation>
    </message>
    <message>
        <source>Ancient Greek</source>
        <translation>greacă veche</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>arabă</translation>
    </message>
    <message>
        <source>German</source>
        <translation>germană</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>neerlandeză</translation>
    </message>
    <message>
        <source>Old Norse</source>
        <translation>nordică veche</translation>
    </message>
    <message>
        <source>Old English</source>
        <translation>engleză veche</translation>
    </message>
    <message>
        <source>Middle English</source>
        <translation>engleză medie</translation>
    </message>
    <message>
        <source>Old French</source>
        <translation>franceză veche</translation>
    </message>
    <message>
        <source>Middle French</source>
        <translation>franceză medie</translation>
    </message>
    <message>
        <source>Anglo-Norman</source>
        <translation>anglo-normandă</translation>
    </message>
</context>
<context>
    <name>LearningPicker</name>
    <message>
        <source>The language that you are learning</source>
        <translation>Limba pe care o înveți</translation>
    </message>
    <message>
        <source>I’m learning</source>
        <translation>Învăț</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>A false friend looks like a word of your own language, but means something else.</source>
        <translation>Un prieten fals seamănă cu un cuvânt din limba ta, dar înseamnă altceva.</translation>
    </message>
</context>
<context>
    <name>LookupPage</name>
    <message>
        <source>Look up a word</source>
        <translation>Caută un cuvânt</translation>
    </message>
    <message>
        <source>Compare it with</source>
        <translation>Compară-l cu</translation>
    </message>
    <message>
        <source>Language of the word</source>
        <translation>Limba cuvântului</translation>
    </message>
    <message>
        <source>Language of its meanings and its look-alike</source>
        <translation>Limba sensurilor și a cuvântului asemănător</translation>
    </message>
    <message>
        <source>Type a word in any form, to see what it means and which words look like it.</source>
        <translation>Scrie un cuvânt, în orice formă, ca să vezi ce înseamnă și ce cuvinte îi seamănă.</translation>
    </message>
    <message>
        <source>Add a word of another language, to see whether the two are friends, and why.</source>
        <translation>Adaugă un cuvânt din altă limbă ca să vezi dacă sunt prieteni și de ce.</translation>
    </message>
</context>
<context>
    <name>MeaningDialog</name>
    <message>
        <source>Edit the Meaning</source>
        <translation>Modifică sensul</translation>
    </message>
    <message>
        <source>What does “{word}” mean?</source>
        <translation>Ce înseamnă „{word}”?</translation>
    </message>
    <message>
        <source>Put commas between meanings, with the main one first.</source>
        <translation>Desparte sensurile prin virgule, începând cu cel principal.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvează</translation>
    </message>
    <message>
        <source>Use words without signs, and give at least one meaning other than “{word}”.</source>
        <translation>Folosește cuvinte fără simboluri și dă cel puțin un sens diferit de „{word}”.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editare</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vizualizare</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Navigare</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ajutor</translation>
    </message>
    <message>
        <source>&amp;About False Friends</source>
        <translation>&amp;Despre False Friends</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Anulează</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refă</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Decupează</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiază</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Lipește</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Selectează &amp;tot</translation>
    </message>
    <message>
        <source>Apply &amp;First Replacement</source>
        <translation>Aplică &amp;prima înlocuire</translation>
    </message>
    <message>
        <source>&amp;Watch the Clipboard</source>
        <translation>&amp;Urmărește clipboardul</translation>
    </message>
    <message>
        <source>Switch &amp;Reading and Writing</source>
        <translation>&amp;Comută între lectură și scriere</translation>
    </message>
    <message>
        <source>&amp;More Flags</source>
        <translation>Mai &amp;multe marcaje</translation>
    </message>
    <message>
        <source>&amp;Fewer Flags</source>
        <translation>Mai &amp;puține marcaje</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Mă&amp;rește</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Micș&amp;orează</translation>
    </message>
    <message>
        <source>Actual &amp;Size</source>
        <translation>&amp;Dimensiune reală</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Aspect</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Ca în &amp;sistem</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Luminos</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>Î&amp;ntunecat</translation>
    </message>
    <message>
        <source>&amp;Next Flag</source>
        <translation>Marcajul &amp;următor</translation>
    </message>
    <message>
        <source>&amp;Previous Flag</source>
        <translation>Marcajul &amp;anterior</translation>
    </message>
    <message>
        <source>Next &amp;Chapter</source>
        <translation>&amp;Capitolul următor</translation>
    </message>
    <message>
        <source>Previous C&amp;hapter</source>
        <translation>Ca&amp;pitolul anterior</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>Caută un cu&amp;vânt</translation>
    </message>
    <message>
        <source>False Friends {version} shows the words that would mislead a speaker of your language. It works offline.

Its verdicts are computed from open dictionaries and wordnets, and the commonest were reviewed by a language model, so some will be wrong. A language model also translated the interface.

The program is under the MIT licence. Its data keeps the terms of its sources, and it uses Qt under the LGPL.</source>
        <translation>False Friends {version} arată cuvintele care l-ar induce în eroare pe un vorbitor al limbii tale. Funcționează fără internet.

Verdictele sunt calculate din dicționare și wordneturi deschise, iar cele mai frecvente au fost revizuite de un model lingvistic, așa că unele vor fi greșite. Tot un model lingvistic a tradus și interfața.

Programul are licența MIT. Datele păstrează condițiile surselor lor, iar Qt este folosit sub licența LGPL.</translation>
    </message>
    <message>
        <source>About False Friends</source>
        <translation>Despre False Friends</translation>
    </message>
</context>
<context>
    <name>Notebooks</name>
    <message>
        <source>The change was not saved: {cause}</source>
        <translation>Modificarea nu a fost salvată: {cause}</translation>
    </message>
    <message>
        <source>Your saved words could not be read: {cause}</source>
        <translation>Cuvintele tale salvate nu au putut fi citite: {cause}</translation>
    </message>
    <message>
        <source>The file of your saved words was damaged, so a new one was started. If you have a backup, use Study &gt; Restore. The damaged file is kept as {path}</source>
        <translation>Fișierul cu cuvintele tale salvate era deteriorat, așa că s-a creat unul nou. Dacă ai o copie de rezervă, folosește Studiu &gt; Restaurează. Fișierul deteriorat este păstrat ca {path}</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>This text looks like {detected}, but was checked as {chosen}.</source>
        <translation>Textul pare a fi în {detected}, dar a fost verificat ca text în {chosen}.</translation>
    </message>
    <message>
        <source>This text looks like {detected}, your own language: not checked.</source>
        <translation>Textul pare a fi în {detected}, limba ta: nu a fost verificat.</translation>
    </message>
    <message>
        <source>This text does not look like {chosen}, so words may be missed.</source>
        <translation>Textul nu pare a fi în {chosen}, așa că unele cuvinte pot fi omise.</translation>
    </message>
    <message>
        <source>The language of this text is not clear. Choose it above.</source>
        <translation>Limba acestui text nu este clară. Alege-o mai sus.</translation>
    </message>
    <message>
        <source>The word could not be looked up: {cause}</source>
        <translation>Cuvântul nu a putut fi căutat: {cause}</translation>
    </message>
</context>
<context>
    <name>OpenText</name>
    <message>
        <source>Untitled</source>
        <translation>Fără titlu</translation>
    </message>
    <message>
        <source>Your draft could not be kept, so save it with File &gt; Save As: {cause}</source>
        <translation>Ciorna nu a putut fi păstrată; salveaz-o cu Fișier &gt; Salvează ca: {cause}</translation>
    </message>
    <message>
        <source>That text has been deleted, or is open in another window.</source>
        <translation>Textul a fost șters sau este deschis în altă fereastră.</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Adu-l înapoi</translation>
    </message>
    <message>
        <source>Your edited text is kept in File &gt; Earlier Texts.</source>
        <translation>Textul modificat este păstrat în Fișier &gt; Texte anterioare.</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>Opening {name}…</source>
        <translation>Se deschide {name}…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Se deschide…</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Start a round (Enter)</source>
        <translation>Începe o rundă (Enter)</translation>
    </message>
    <message>
        <source>Last round: {right} of {count} right.</source>
        <translation>Răspunsuri corecte în ultima rundă: {right} din {count}.</translation>
    </message>
    <message>
        <source>Your answers will show here.</source>
        <translation>Răspunsurile tale vor apărea aici.</translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s), {share} right</source>
        <translation>
            <numerusform>%n răspuns, {share} corect</numerusform>
            <numerusform>%n răspunsuri, {share} corecte</numerusform>
            <numerusform>%n de răspunsuri, {share} corecte</numerusform>
        </translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Ultimele 30 de zile</translation>
    </message>
    <message numerus="yes">
        <source>%n new word(s)</source>
        <translation>
            <numerusform>%n cuvânt nou</numerusform>
            <numerusform>%n cuvinte noi</numerusform>
            <numerusform>%n de cuvinte noi</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to ten questions. Answer with the keys 1 to 4.</source>
        <translation>Cel mult zece întrebări. Răspunde cu tastele de la 1 la 4.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) to review</source>
        <translation>
            <numerusform>%n cuvânt de repetat</numerusform>
            <numerusform>%n cuvinte de repetat</numerusform>
            <numerusform>%n de cuvinte de repetat</numerusform>
        </translation>
    </message>
    <message>
        <source>All done for now</source>
        <translation>Gata deocamdată</translation>
    </message>
    <message>
        <source>Next review: {time}</source>
        <translation>Următoarea repetare: {time}</translation>
    </message>
    <message>
        <source>Save words as you read, or practise the commonest traps.</source>
        <translation>Salvează cuvinte când citești sau exersează capcanele cele mai frecvente.</translation>
    </message>
    <message>
        <source>Nothing to practise yet</source>
        <translation>Încă nimic de exersat</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Check</source>
        <translation>Verificare</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Căutare</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Cuvinte</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Exerciții</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pagini</translation>
    </message>
</context>
<context>
    <name>PairCard</name>
    <message>
        <source>Comparison</source>
        <translation>Comparație</translation>
    </message>
    <message>
        <source>One of these words is not in the dictionary of its language.</source>
        <translation>Unul dintre cuvinte nu este în dicționarul limbii sale.</translation>
    </message>
    <message>
        <source>“{word}” means</source>
        <translation>„{word}” înseamnă</translation>
    </message>
    <message>
        <source>The closer two words, the closer their meanings. Rings are translations.</source>
        <translation>Cu cât două cuvinte sunt mai aproape, cu atât sensurile lor seamănă mai mult. Cercurile sunt traduceri.</translation>
    </message>
    <message>
        <source>A language model reviewed this pair, and set its verdict.</source>
        <translation>Un model lingvistic a revizuit această pereche și i-a stabilit verdictul.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Picture of the meanings</source>
        <translation>Schema sensurilor</translation>
    </message>
    <message>
        <source>From nearest to “{word}” to farthest: {others}</source>
        <translation>De la cel mai apropiat la cel mai îndepărtat de „{word}”: {others}</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Words to practise</source>
        <translation>Cuvinte de exersat</translation>
    </message>
    <message>
        <source>My saved words</source>
        <translation>Cuvintele mele salvate</translation>
    </message>
    <message>
        <source>The commonest traps</source>
        <translation>Capcanele cele mai frecvente</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Exersez</translation>
    </message>
    <message>
        <source>Your answer was not recorded: {cause}</source>
        <translation>Răspunsul tău nu a fost înregistrat: {cause}</translation>
    </message>
</context>
<context>
    <name>ProgressPlot</name>
    <message>
        <source>Answers for each day</source>
        <translation>Răspunsuri pe zile</translation>
    </message>
    <message>
        <source>{date}: {right} right, {wrong} wrong</source>
        <translation>{date}: corecte {right}, greșite {wrong}</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Azi</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Corecte</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Greșite</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>I don’t know (0)</source>
        <translation>Nu știu (0)</translation>
    </message>
    <message>
        <source>Continue (Enter)</source>
        <translation>Continuă (Enter)</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} din {count}</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Oprește (Esc)</translation>
    </message>
    <message>
        <source>Besides “{word}”, what can this mean?</source>
        <translation>Pe lângă „{word}”, ce mai poate însemna?</translation>
    </message>
    <message>
        <source>What does this mean?</source>
        <translation>Ce înseamnă?</translation>
    </message>
    <message>
        <source>Besides “{word}”, how can you say this?</source>
        <translation>Pe lângă „{word}”, cum se mai poate spune?</translation>
    </message>
    <message>
        <source>How do you say this?</source>
        <translation>Cum se spune?</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Corect!</translation>
    </message>
    <message>
        <source>That is the false friend. The answer is “{word}”.</source>
        <translation>Acesta e prietenul fals. Răspunsul este „{word}”.</translation>
    </message>
    <message>
        <source>The answer is “{word}”.</source>
        <translation>Răspunsul este „{word}”.</translation>
    </message>
</context>
<context>
    <name>Regions</name>
    <message>
        <source>Latin America</source>
        <translation>America Latină</translation>
    </message>
    <message>
        <source>Argentina</source>
        <translation>Argentina</translation>
    </message>
    <message>
        <source>Belgium</source>
        <translation>Belgia</translation>
    </message>
    <message>
        <source>Brazil</source>
        <translation>Brazilia</translation>
    </message>
    <message>
        <source>Canada</source>
        <translation>Canada</translation>
    </message>
    <message>
        <source>Switzerland</source>
        <translation>Elveția</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>Spania</translation>
    </message>
    <message>
        <source>France</source>
        <translation>Franța</translation>
    </message>
    <message>
        <source>UK</source>
        <translation>Regatul Unit</translation>
    </message>
    <message>
        <source>Moldova</source>
        <translation>Moldova</translation>
    </message>
    <message>
        <source>Mexico</source>
        <translation>Mexic</translation>
    </message>
    <message>
        <source>Portugal</source>
        <translation>Portugalia</translation>
    </message>
    <message>
        <source>US</source>
        <translation>SUA</translation>
    </message>
</context>
<context>
    <name>SensitivityBar</name>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilitate</translation>
    </message>
    <message>
        <source>worst only</source>
        <translation>doar cei gravi</translation>
    </message>
    <message>
        <source>every nuance</source>
        <translation>orice nuanță</translation>
    </message>
    <message numerus="yes">
        <source>%n hard</source>
        <comment>false friends</comment>
        <translation>
            <numerusform>%n total</numerusform>
            <numerusform>%n totali</numerusform>
            <numerusform>%n totali</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n soft</source>
        <comment>false friends</comment>
        <translation>
            <numerusform>%n parțial</numerusform>
            <numerusform>%n parțiali</numerusform>
            <numerusform>%n parțiali</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Order of the list</source>
        <translation>Ordinea listei</translation>
    </message>
    <message>
        <source>By position</source>
        <translation>După poziție</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>După gravitate</translation>
    </message>
    <message>
        <source>In this chapter</source>
        <translation>În acest capitol</translation>
    </message>
    <message>
        <source>In this text</source>
        <translation>În acest text</translation>
    </message>
</context>
<context>
    <name>SimilarityModel</name>
    <message>
        <source>{first} and {second}: {percent}% alike</source>
        <translation>{first} – {second}: {percent}% asemănare</translation>
    </message>
</context>
<context>
    <name>StudyMenu</name>
    <message>
        <source>&amp;Study</source>
        <translation>&amp;Studiu</translation>
    </message>
    <message>
        <source>&amp;Save This Word</source>
        <translation>&amp;Salvează acest cuvânt</translation>
    </message>
    <message>
        <source>I &amp;Know This Word</source>
        <translation>Ș&amp;tiu acest cuvânt</translation>
    </message>
    <message>
        <source>Edit Its &amp;Meaning…</source>
        <translation>&amp;Modifică-i sensul…</translation>
    </message>
    <message>
        <source>E&amp;xport Saved Words</source>
        <translation>E&amp;xportă cuvintele salvate</translation>
    </message>
    <message>
        <source>Export My &amp;Corrections…</source>
        <translation>Exportă &amp;corecturile mele…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Fă o copie de rezervă…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurează…</translation>
    </message>
    <message>
        <source>Export My Corrections</source>
        <translation>Exportă corecturile mele</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabel</translation>
    </message>
    <message>
        <source>Nothing to export: you have hidden or edited no word in this language.</source>
        <translation>Nimic de exportat: nu ai ascuns și nu ai modificat niciun cuvânt în această limbă.</translation>
    </message>
    <message numerus="yes">
        <source>%n correction(s) exported to “{name}”.</source>
        <translation>
            <numerusform>%n corectură exportată în „{name}”.</numerusform>
            <numerusform>%n corecturi exportate în „{name}”.</numerusform>
            <numerusform>%n de corecturi exportate în „{name}”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported: {cause}</source>
        <translation>Nu s-a exportat nimic: {cause}</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Fă o copie de rezervă</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copii de rezervă</translation>
    </message>
    <message>
        <source>Your words and progress were backed up to “{name}”.</source>
        <translation>Cuvintele și progresul tău au fost copiate în „{name}”.</translation>
    </message>
    <message>
        <source>No backup was made: {cause}</source>
        <translation>Copia de rezervă nu a fost făcută: {cause}</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurează</translation>
    </message>
    <message>
        <source>Your words and progress were replaced by those of “{name}”.</source>
        <translation>Cuvintele și progresul tău au fost înlocuite cu cele din „{name}”.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Anulează</translation>
    </message>
    <message>
        <source>Nothing was restored: {cause}</source>
        <translation>Nu s-a restaurat nimic: {cause}</translation>
    </message>
</context>
<context>
    <name>TextMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fișier</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nou</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Deschide…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fișiere &amp;recente</translation>
    </message>
    <message>
        <source>&amp;Earlier Texts</source>
        <translation>&amp;Texte anterioare</translation>
    </message>
    <message>
        <source>Sam&amp;ple Text</source>
        <translation>Text de &amp;exemplu</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvează</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salvează &amp;ca…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportă</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Ieși</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Golește lista</translation>
    </message>
    <message>
        <source>Delete Earlier Texts…</source>
        <translation>Șterge textele anterioare…</translation>
    </message>
    <message>
        <source>Delete all your earlier texts? This cannot be undone.</source>
        <translation>Ștergi toate textele anterioare? Acțiunea nu poate fi anulată.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Șterge</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Hard</source>
        <comment>a kind of false friend</comment>
        <translation>Total</translation>
    </message>
    <message>
        <source>Soft</source>
        <comment>a kind of false friend</comment>
        <translation>Parțial</translation>
    </message>
    <message>
        <source>True friend</source>
        <translation>Prieten adevărat</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Necunoscut</translation>
    </message>
    <message>
        <source>The two words share no everyday sense.</source>
        <translation>Cele două cuvinte nu au niciun sens uzual comun.</translation>
    </message>
    <message>
        <source>The two words share a sense, but differ in main sense or nuance.</source>
        <translation>Cele două cuvinte au un sens comun, dar diferă prin sensul principal sau prin nuanță.</translation>
    </message>
    <message>
        <source>The two words mean much the same.</source>
        <translation>Cele două cuvinte înseamnă cam același lucru.</translation>
    </message>
    <message>
        <source>The dictionaries say too little to judge these two words.</source>
        <translation>Dicționarele spun prea puțin pentru a judeca aceste două cuvinte.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Paste</source>
        <translation>Lipește</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Deschide un fișier…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Încearcă un exemplu</translation>
    </message>
    <message>
        <source>Find the false friends in any text</source>
        <translation>Găsește prietenii falși din orice text</translation>
    </message>
    <message>
        <source>Paste or type a text in a language that you are learning, or drop a book, a document or subtitles here. It never leaves your computer.</source>
        <translation>Lipește sau scrie un text într-o limbă pe care o înveți ori trage aici o carte, un document sau o subtitrare. Nimic nu părăsește calculatorul tău.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Your text could not be kept for next time. Close the window and lose it?</source>
        <translation>Textul nu a putut fi păstrat pentru data viitoare. Închizi fereastra și îl pierzi?</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Închide oricum</translation>
    </message>
</context>
<context>
    <name>WordActions</name>
    <message>
        <source>I know this</source>
        <translation>Îl știu</translation>
    </message>
    <message>
        <source>Stop flagging this word</source>
        <translation>Nu mai marca acest cuvânt</translation>
    </message>
    <message>
        <source>This is wrong</source>
        <translation>E greșit</translation>
    </message>
    <message>
        <source>“{word}” was removed from your saved words.</source>
        <translation>„{word}” a fost scos din cuvintele salvate.</translation>
    </message>
    <message>
        <source>“{word}” will be flagged again.</source>
        <translation>„{word}” va fi marcat din nou.</translation>
    </message>
    <message>
        <source>“{word}” now shows your own meaning.</source>
        <translation>„{word}” are acum sensul dat de tine.</translation>
    </message>
    <message>
        <source>Edit the Meaning…</source>
        <translation>Modifică sensul…</translation>
    </message>
    <message>
        <source>Hide: They Mean the Same</source>
        <translation>Ascunde: înseamnă același lucru</translation>
    </message>
    <message>
        <source>Hide: They Do Not Look Alike</source>
        <translation>Ascunde: nu seamănă</translation>
    </message>
    <message>
        <source>Remove My Correction</source>
        <translation>Elimină corectura mea</translation>
    </message>
    <message>
        <source>“{word}” will no longer be flagged.</source>
        <translation>„{word}” nu va mai fi marcat.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Anulează</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvat</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvează</translation>
    </message>
    <message>
        <source>Remove this word from your saved words</source>
        <translation>Scoate acest cuvânt din cele salvate</translation>
    </message>
    <message>
        <source>Keep this word to practise</source>
        <translation>Păstrează acest cuvânt pentru exerciții</translation>
    </message>
</context>
<context>
    <name>WordCard</name>
    <message>
        <source>Dictionary entry for {word}</source>
        <translation>Articolul de dicționar pentru {word}</translation>
    </message>
    <message>
        <source>Not in the dictionary. Check its spelling and its language.</source>
        <translation>Nu este în dicționar. Verifică ortografia și limba.</translation>
    </message>
    <message>
        <source>Look-alikes</source>
        <translation>Cuvinte asemănătoare</translation>
    </message>
    <message>
        <source>Nearest in meaning</source>
        <translation>Cele mai apropiate ca sens</translation>
    </message>
</context>
<context>
    <name>WordFilters</name>
    <message>
        <source>Search words and meanings</source>
        <translation>Caută cuvinte și sensuri</translation>
    </message>
    <message>
        <source>My 100 commonest traps</source>
        <translation>Cele mai frecvente 100 de capcane</translation>
    </message>
    <message>
        <source>Export saved words</source>
        <translation>Exportă cele salvate</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stare</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Toate cuvintele</translation>
    </message>
    <message>
        <source>Still to learn</source>
        <translation>De învățat</translation>
    </message>
    <message>
        <source>Saved words</source>
        <translation>Salvate</translation>
    </message>
    <message>
        <source>Known words</source>
        <translation>Știute</translation>
    </message>
    <message>
        <source>Hidden words</source>
        <translation>Ascunse</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tip</translation>
    </message>
    <message>
        <source>Hard and soft</source>
        <translation>Totali și parțiali</translation>
    </message>
    <message>
        <source>Hard only</source>
        <translation>Doar totali</translation>
    </message>
    <message>
        <source>Soft only</source>
        <translation>Doar parțiali</translation>
    </message>
    <message>
        <source>Falseness {share} or more</source>
        <translation>Falsitate de minimum {share}</translation>
    </message>
    <message>
        <source>Falseness</source>
        <translation>Falsitate</translation>
    </message>
    <message>
        <source>Any falseness</source>
        <translation>Orice falsitate</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecvență</translation>
    </message>
    <message>
        <source>Any frequency</source>
        <translation>Orice frecvență</translation>
    </message>
    <message>
        <source>Not rare</source>
        <translation>Fără cele rare</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Frecvente</translation>
    </message>
    <message>
        <source>Very common</source>
        <translation>Foarte frecvente</translation>
    </message>
    <message>
        <source>The 100 commonest</source>
        <translation>Cele mai frecvente 100</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Arată tot</translation>
    </message>
</context>
<context>
    <name>WordModel</name>
    <message>
        <source>Saved</source>
        <translation>Salvat</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Știut</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ascuns</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Cuvânt</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Seamănă cu</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Înseamnă</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tip</translation>
    </message>
    <message>
        <source>Falseness</source>
        <translation>Falsitate</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecvență</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stare</translation>
    </message>
</context>
<context>
    <name>WordTable</name>
    <message>
        <source>False friends</source>
        <translation>Prieteni falși</translation>
    </message>
    <message>
        <source>The left and right arrow keys sort, and Space reverses.</source>
        <translation>Săgețile stânga și dreapta sortează, iar Spațiu inversează ordinea.</translation>
    </message>
</context>
<context>
    <name>WordsPage</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n cuvânt</numerusform>
            <numerusform>%n cuvinte</numerusform>
            <numerusform>%n de cuvinte</numerusform>
        </translation>
    </message>
    <message>
        <source>No saved words yet. Choose Save on the card of a false friend.</source>
        <translation>Încă nu ai cuvinte salvate. Alege Salvează pe fișa unui prieten fals.</translation>
    </message>
    <message>
        <source>No word matches. Try another search, or fewer filters.</source>
        <translation>Niciun cuvânt nu se potrivește. Încearcă altă căutare sau mai puține filtre.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AtlasPage</name>
    <message>
        <source>How alike in meaning related words have stayed, from 0 to 100, in {count} families of Latin origin. The tree joins the closest languages first.</source>
        <translation>Cuánto se parecen aún los significados de las palabras emparentadas, de 0 a 100, en {count} familias de origen latino. El árbol une primero los idiomas más cercanos.</translation>
    </message>
    <message>
        <source>Choose a cell for the words of its row that mislead a speaker of its column.</source>
        <translation>Elige una casilla para ver las palabras de su fila que engañan a quien habla el idioma de su columna.</translation>
    </message>
    <message>
        <source>How close the languages are</source>
        <translation>Cuánto se parecen los idiomas</translation>
    </message>
    <message>
        <source>Find a word’s family</source>
        <translation>Busca una familia de palabras</translation>
    </message>
    <message>
        <source>Far from their Latin meaning</source>
        <translation>Lejos de su significado latino</translation>
    </message>
    <message>
        <source>False friends</source>
        <translation>Falsos amigos</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s), commonest first</source>
        <translation>
            <numerusform>%n palabra</numerusform>
            <numerusform>%n palabras, por frecuencia</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a word, to see how its meaning drifted in each language.</source>
        <translation>Escribe una palabra para ver cómo cambió su significado en cada idioma.</translation>
    </message>
    <message>
        <source>The atlas could not be read: {cause}</source>
        <translation>No se pudo leer el atlas: {cause}</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Card for {word}</source>
        <translation>Ficha de {word}</translation>
    </message>
    <message>
        <source>Form of</source>
        <translation>Forma de</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Compare the two words</source>
        <translation>Comparar las dos palabras</translation>
    </message>
    <message>
        <source>Did you mean “{word}”?</source>
        <translation>¿Querías decir «{word}»?</translation>
    </message>
    <message>
        <source>If not, your word is fine as it is.</source>
        <translation>Si no, tu palabra está bien así.</translation>
    </message>
    <message>
        <source>Replace with {word}</source>
        <translation>Sustituir por {word}</translation>
    </message>
    <message>
        <source>Falseness</source>
        <translation>Falsedad</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Se parece a</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Significa</translation>
    </message>
    <message>
        <source>some uses only</source>
        <translation>solo algunos usos</translation>
    </message>
    <message>
        <source>Right for</source>
        <comment>the sense in which the look-alike is right</comment>
        <translation>Vale para</translation>
    </message>
    <message>
        <source>Also means</source>
        <translation>Y también</translation>
    </message>
    <message>
        <source>For “{word}”, say</source>
        <translation>Para «{word}», di</translation>
    </message>
    <message>
        <source>For “{word}”, try</source>
        <translation>Para «{word}», prueba</translation>
    </message>
    <message>
        <source>only the dictionary form is known, so adjust the ending.</source>
        <translation>solo se conoce la forma de diccionario; ajusta la terminación.</translation>
    </message>
    <message>
        <source>masculine, so check the words that agree with it.</source>
        <translation>es masculino; revisa la concordancia.</translation>
    </message>
    <message>
        <source>feminine, so check the words that agree with it.</source>
        <translation>es femenino; revisa la concordancia.</translation>
    </message>
    <message>
        <source>used as “{pattern}”.</source>
        <translation>se construye así: «{pattern}».</translation>
    </message>
    <message>
        <source>The likeness is chance: the two words are unrelated.</source>
        <translation>El parecido es casual: no están emparentadas.</translation>
    </message>
    <message>
        <source>“{taker}” was borrowed from “{giver}”.</source>
        <translation>«{taker}» es un préstamo de «{giver}».</translation>
    </message>
    <message>
        <source>Both come from “{etymon}” ({language}).</source>
        <translation>Ambas vienen de «{etymon}» ({language}).</translation>
    </message>
    <message>
        <source>Both come from “{etymon}”.</source>
        <translation>Ambas vienen de «{etymon}».</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>“{name}” is an archive. Unpack it first.</source>
        <translation>«{name}» es un archivo comprimido. Descomprímelo primero.</translation>
    </message>
    <message>
        <source>another program is using “{name}”. Try again in a moment.</source>
        <translation>otro programa está usando «{name}». Inténtalo de nuevo en un momento.</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or is not what its name says. Get a new copy.</source>
        <translation>«{name}» está dañado o no es lo que indica su nombre. Consigue otra copia.</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or is not a file of saved words.</source>
        <translation>«{name}» está dañado o no es un archivo de palabras guardadas.</translation>
    </message>
    <message>
        <source>“{name}” is a folder, not a file.</source>
        <translation>«{name}» es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>you have no permission to read “{name}”.</source>
        <translation>no tienes permiso para leer «{name}».</translation>
    </message>
    <message>
        <source>the disk is full or failing.</source>
        <translation>el disco está lleno o falla.</translation>
    </message>
    <message>
        <source>“{name}” is locked with a password or DRM. Use an unlocked copy.</source>
        <translation>«{name}» está protegido con contraseña o DRM. Usa una copia sin protección.</translation>
    </message>
    <message>
        <source>“{name}” was not found. It may have been moved or deleted.</source>
        <translation>no se encuentra «{name}». Puede que se haya movido o eliminado.</translation>
    </message>
    <message>
        <source>“{name}” is from a newer False Friends, and was left untouched. Update to use it.</source>
        <translation>«{name}» es de una versión más reciente de False Friends y se ha dejado intacto. Actualiza el programa para usarlo.</translation>
    </message>
    <message>
        <source>“{name}” is not for plain text. Choose a new name that ends in .txt.</source>
        <translation>«{name}» no admite texto sin formato. Elige otro nombre que termine en .txt.</translation>
    </message>
    <message>
        <source>“{name}” is not a text file.</source>
        <translation>«{name}» no es un archivo de texto.</translation>
    </message>
    <message>
        <source>the format of “{name}” is not supported. Convert it to DOCX, EPUB or plain text.</source>
        <translation>el formato de «{name}» no es compatible. Conviértelo a DOCX, EPUB o texto sin formato.</translation>
    </message>
    <message>
        <source>the dictionaries are missing or damaged. Install False Friends again.</source>
        <translation>faltan los diccionarios o están dañados. Vuelve a instalar False Friends.</translation>
    </message>
    <message>
        <source>“{name}” or its folder is read-only.</source>
        <translation>«{name}» o su carpeta son de solo lectura.</translation>
    </message>
    <message>
        <source>“{name}” is a scan or a picture, with no text. Run text recognition (OCR) on it first.</source>
        <translation>«{name}» es un escaneo o una imagen, sin texto. Pásalo antes por un reconocimiento de texto (OCR).</translation>
    </message>
    <message>
        <source>“{name}” is too large. Split it into parts.</source>
        <translation>«{name}» es demasiado grande. Divídelo en partes.</translation>
    </message>
    <message>
        <source>the text is over the limit of {millions} million characters. Split it into parts.</source>
        <translation>el texto supera el límite de {millions} millones de caracteres. Divídelo en partes.</translation>
    </message>
</context>
<context>
    <name>ChapterBar</name>
    <message>
        <source>Chapter</source>
        <translation>Capítulo</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Previous chapter</source>
        <translation>Capítulo anterior</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Capítulo siguiente</translation>
    </message>
    <message>
        <source>Chapter {number}</source>
        <translation>Capítulo {number}</translation>
    </message>
</context>
<context>
    <name>CheckPage</name>
    <message>
        <source>Choose the text&apos;s language above to look up its words.</source>
        <translation>Elige arriba el idioma del texto para consultar sus palabras.</translation>
    </message>
    <message>
        <source>Looking up “{word}”…</source>
        <translation>Buscando «{word}»…</translation>
    </message>
    <message>
        <source>The text could not be checked: {cause}</source>
        <translation>No se pudo revisar el texto: {cause}</translation>
    </message>
    <message>
        <source>Use the detected language</source>
        <translation>Usar el idioma detectado</translation>
    </message>
    <message>
        <source>Click an underlined word to see its card. Double-click any word to look it up.</source>
        <translation>Haz clic en una palabra subrayada para ver su ficha, o doble clic en cualquiera para consultarla.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Revisando…</translation>
    </message>
    <message>
        <source>This text has not been checked.</source>
        <translation>Este texto no se ha revisado.</translation>
    </message>
    <message>
        <source>Nothing was flagged, but the text may be in another language.</source>
        <translation>No se ha marcado nada, pero puede que el texto esté en otro idioma.</translation>
    </message>
    <message>
        <source>No false friends at this sensitivity. Double-click any word to look it up.</source>
        <translation>No hay falsos amigos con esta sensibilidad. Haz doble clic en cualquier palabra para consultarla.</translation>
    </message>
</context>
<context>
    <name>Dendrogram</name>
    <message>
        <source>Tree of the languages</source>
        <translation>Árbol de los idiomas</translation>
    </message>
    <message>
        <source>Its groups, closest first: {groups}</source>
        <translation>Sus grupos, empezando por el más unido: {groups}</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Text to check</source>
        <translation>Texto para revisar</translation>
    </message>
    <message>
        <source>Nothing was pasted: {cause}</source>
        <translation>No se ha pegado nada: {cause}</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Pegando…</translation>
    </message>
</context>
<context>
    <name>ErrorWatch</name>
    <message>
        <source>False Friends met an unexpected error. If it misbehaves, start it again.</source>
        <translation>False Friends tuvo un error inesperado. Si no funciona bien, vuelve a abrirlo.</translation>
    </message>
    <message>
        <source>A report, which holds none of your text, is in {path}</source>
        <translation>Hay un informe, que no contiene nada de tu texto, en {path}</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Anki Deck</source>
        <translation>Mazo de Anki</translation>
    </message>
    <message>
        <source>CSV Spreadsheet</source>
        <translation>Hoja de cálculo CSV</translation>
    </message>
    <message>
        <source>Handout to Print</source>
        <translation>Hoja para imprimir</translation>
    </message>
    <message>
        <source>Nothing to export: no word of the text is flagged.</source>
        <translation>No hay nada que exportar: ninguna palabra del texto está marcada.</translation>
    </message>
    <message>
        <source>False friends</source>
        <translation>Falsos amigos</translation>
    </message>
    <message>
        <source>My saved words</source>
        <translation>Mis palabras guardadas</translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation>Todavía hay otra exportación en curso.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Exporting {name}…</source>
        <translation>Exportando {name}…</translation>
    </message>
    <message>
        <source>For the look-alike, say</source>
        <translation>La palabra parecida se dice</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) exported to “{name}”.</source>
        <translation>
            <numerusform>%n palabra exportada a «{name}».</numerusform>
            <numerusform>%n palabras exportadas a «{name}».</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to export: no words are saved in this language.</source>
        <translation>No hay nada que exportar: no hay palabras guardadas en este idioma.</translation>
    </message>
    <message>
        <source>Nothing was exported: {cause}</source>
        <translation>No se ha exportado nada: {cause}</translation>
    </message>
</context>
<context>
    <name>FamilyCard</name>
    <message>
        <source>Family of {word}</source>
        <translation>Familia de {word}</translation>
    </message>
    <message>
        <source>The longer a branch, the further the word is from its Latin meaning.</source>
        <translation>Cuanto más larga es una rama, más lejos está la palabra de su significado latino.</translation>
    </message>
    <message>
        <source>A dotted one is inferred from spelling, and may be wrong.</source>
        <translation>Las ramas punteadas se deducen de la grafía y pueden ser erróneas.</translation>
    </message>
    <message>
        <source>No Latin family is known for this word. These look like it, related or not.</source>
        <translation>No se conoce una familia latina de esta palabra. Estas se le parecen, sean o no parientes.</translation>
    </message>
    <message>
        <source>No family has this Latin word. Give a verb as its infinitive.</source>
        <translation>Ninguna familia tiene esta palabra latina. Escribe los verbos en infinitivo.</translation>
    </message>
    <message>
        <source>{percent}% like the Latin meaning</source>
        <translation>{percent}&#xa0;% de parecido con el significado latino</translation>
    </message>
    <message>
        <source>Inferred from spelling</source>
        <translation>Deducida de la grafía</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Texts, books and subtitles</source>
        <translation>Textos, libros y subtítulos</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texto sin formato</translation>
    </message>
    <message>
        <source>The text was not saved: {cause}</source>
        <translation>No se ha guardado el texto: {cause}</translation>
    </message>
    <message>
        <source>The file was not opened: {cause}</source>
        <translation>No se ha abierto el archivo: {cause}</translation>
    </message>
</context>
<context>
    <name>FlagList</name>
    <message>
        <source>False friends in the text</source>
        <translation>Falsos amigos del texto</translation>
    </message>
</context>
<context>
    <name>HeatMap</name>
    <message>
        <source>Similarity of the languages</source>
        <translation>Semejanza de los idiomas</translation>
    </message>
    <message>
        <source>The arrow keys choose a pair, and list its false friends.</source>
        <translation>Las flechas eligen un par de idiomas y muestran sus falsos amigos.</translation>
    </message>
</context>
<context>
    <name>LanguageBar</name>
    <message>
        <source>Language of the text</source>
        <translation>Idioma del texto</translation>
    </message>
    <message>
        <source>Your own language</source>
        <translation>Tu propio idioma</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>A native speaker wrote this text: explain its words</source>
        <translation>Lo escribió un hablante nativo: explicar sus palabras</translation>
    </message>
    <message>
        <source>My writing</source>
        <translation>Mi redacción</translation>
    </message>
    <message>
        <source>You wrote this text: offer replacements</source>
        <translation>Lo escribiste tú: proponer sustituciones</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>I speak</source>
        <translation>Hablo</translation>
    </message>
    <message>
        <source>{language} (detected)</source>
        <translation>{language} (detectado)</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Detectar idioma</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <translation>inglés</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>español</translation>
    </message>
    <message>
        <source>French</source>
        <translation>francés</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>italiano</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>portugués</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>rumano</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>latín</translation>
    </message>
    <message>
        <source>Ancient Greek</source>
        <translation>griego antiguo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>árabe</translation>
    </message>
    <message>
        <source>German</source>
        <translation>alemán</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>neerlandés</translation>
    </message>
    <message>
        <source>Old Norse</source>
        <translation>nórdico antiguo</translation>
    </message>
    <message>
        <source>Old English</source>
        <translation>inglés antiguo</translation>
    </message>
    <message>
        <source>Middle English</source>
        <translation>inglés medio</translation>
    </message>
    <message>
        <source>Old French</source>
        <translation>francés antiguo</translation>
    </message>
    <message>
        <source>Middle French</source>
        <translation>francés medio</translation>
    </message>
    <message>
        <source>Anglo-Norman</source>
        <translation>anglonormando</translation>
    </message>
</context>
<context>
    <name>LearningPicker</name>
    <message>
        <source>The language that you are learning</source>
        <translation>El idioma que estás aprendiendo</translation>
    </message>
    <message>
        <source>I’m learning</source>
        <translation>Aprendo</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>A false friend looks like a word of your own language, but means something else.</source>
        <translation>Un falso amigo se parece a una palabra de tu idioma, pero significa otra cosa.</translation>
    </message>
</context>
<context>
    <name>LookupPage</name>
    <message>
        <source>Look up a word</source>
        <translation>Busca una palabra</translation>
    </message>
    <message>
        <source>Compare it with</source>
        <translation>Compárala con</translation>
    </message>
    <message>
        <source>Language of the word</source>
        <translation>Idioma de la palabra</translation>
    </message>
    <message>
        <source>Language of its meanings and its look-alike</source>
        <translation>Idioma de sus significados y de la palabra parecida</translation>
    </message>
    <message>
        <source>Type a word in any form, to see what it means and which words look like it.</source>
        <translation>Escribe una palabra, en cualquier forma, para ver qué significa y cuáles se le parecen.</translation>
    </message>
    <message>
        <source>Add a word of another language, to see whether the two are friends, and why.</source>
        <translation>Añade una palabra de otro idioma para ver si son amigas y por qué.</translation>
    </message>
</context>
<context>
    <name>MeaningDialog</name>
    <message>
        <source>Edit the Meaning</source>
        <translation>Editar el significado</translation>
    </message>
    <message>
        <source>What does “{word}” mean?</source>
        <translation>¿Qué significa «{word}»?</translation>
    </message>
    <message>
        <source>Put commas between meanings, with the main one first.</source>
        <translation>Separa los significados con comas, empezando por el principal.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Use words without signs, and give at least one meaning other than “{word}”.</source>
        <translation>Usa palabras sin signos y da al menos un significado distinto de «{word}».</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;About False Friends</source>
        <translation>&amp;Acerca de False Friends</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Apply &amp;First Replacement</source>
        <translation>&amp;Aplicar la primera sustitución</translation>
    </message>
    <message>
        <source>&amp;Watch the Clipboard</source>
        <translation>&amp;Vigilar el portapapeles</translation>
    </message>
    <message>
        <source>Switch &amp;Reading and Writing</source>
        <translation>Alternar &amp;lectura y redacción</translation>
    </message>
    <message>
        <source>&amp;More Flags</source>
        <translation>&amp;Más marcas</translation>
    </message>
    <message>
        <source>&amp;Fewer Flags</source>
        <translation>Me&amp;nos marcas</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>Actual &amp;Size</source>
        <translation>&amp;Tamaño real</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>A&amp;pariencia</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clara</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscura</translation>
    </message>
    <message>
        <source>&amp;Next Flag</source>
        <translation>Marca &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Flag</source>
        <translation>Marca &amp;anterior</translation>
    </message>
    <message>
        <source>Next &amp;Chapter</source>
        <translation>&amp;Capítulo siguiente</translation>
    </message>
    <message>
        <source>Previous C&amp;hapter</source>
        <translation>Ca&amp;pítulo anterior</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>&amp;Buscar una palabra</translation>
    </message>
    <message>
        <source>False Friends {version} shows the words that would mislead a speaker of your language. It works offline.

Its verdicts are computed from open dictionaries and wordnets, and the commonest were reviewed by a language model, so some will be wrong. A language model also translated the interface.

The program is under the MIT licence. Its data keeps the terms of its sources, and it uses Qt under the LGPL.</source>
        <translation>False Friends {version} muestra las palabras que engañarían a un hablante de tu idioma. Funciona sin conexión.

Sus veredictos se calculan a partir de diccionarios y wordnets abiertos, y los más frecuentes los revisó un modelo de lenguaje, así que algunos serán erróneos. Un modelo de lenguaje tradujo también la interfaz.

El programa tiene licencia MIT. Sus datos conservan las condiciones de sus fuentes, y usa Qt bajo la LGPL.</translation>
    </message>
    <message>
        <source>About False Friends</source>
        <translation>Acerca de False Friends</translation>
    </message>
</context>
<context>
    <name>Notebooks</name>
    <message>
        <source>The change was not saved: {cause}</source>
        <translation>No se ha guardado el cambio: {cause}</translation>
    </message>
    <message>
        <source>Your saved words could not be read: {cause}</source>
        <translation>No se pudieron leer tus palabras guardadas: {cause}</translation>
    </message>
    <message>
        <source>The file of your saved words was damaged, so a new one was started. If you have a backup, use Study &gt; Restore. The damaged file is kept as {path}</source>
        <translation>El archivo de tus palabras guardadas estaba dañado y se ha creado uno nuevo. Si tienes una copia de seguridad, usa Estudio &gt; Restaurar. El archivo dañado se conserva como {path}</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>This text looks like {detected}, but was checked as {chosen}.</source>
        <translation>Este texto parece estar en {detected}, pero se revisó como {chosen}.</translation>
    </message>
    <message>
        <source>This text looks like {detected}, your own language: not checked.</source>
        <translation>Este texto parece estar en {detected}, tu propio idioma: no se ha revisado.</translation>
    </message>
    <message>
        <source>This text does not look like {chosen}, so words may be missed.</source>
        <translation>Este texto no parece estar en {chosen}, así que pueden escaparse palabras.</translation>
    </message>
    <message>
        <source>The language of this text is not clear. Choose it above.</source>
        <translation>No está claro el idioma de este texto. Elígelo arriba.</translation>
    </message>
    <message>
        <source>The word could not be looked up: {cause}</source>
        <translation>No se pudo consultar la palabra: {cause}</translation>
    </message>
</context>
<context>
    <name>OpenText</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Your draft could not be kept, so save it with File &gt; Save As: {cause}</source>
        <translation>No se pudo conservar tu borrador; guárdalo con Archivo &gt; Guardar como: {cause}</translation>
    </message>
    <message>
        <source>That text has been deleted, or is open in another window.</source>
        <translation>Ese texto se ha eliminado o está abierto en otra ventana.</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Recuperarlo</translation>
    </message>
    <message>
        <source>Your edited text is kept in File &gt; Earlier Texts.</source>
        <translation>Tu texto editado se conserva en Archivo &gt; Textos anteriores.</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>Opening {name}…</source>
        <translation>Abriendo {name}…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Start a round (Enter)</source>
        <translation>Empezar una ronda (Intro)</translation>
    </message>
    <message>
        <source>Last round: {right} of {count} right.</source>
        <translation>Aciertos en la última ronda: {right} de {count}.</translation>
    </message>
    <message>
        <source>Your answers will show here.</source>
        <translation>Tus respuestas aparecerán aquí.</translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s), {share} right</source>
        <translation>
            <numerusform>%n respuesta, {share} de aciertos</numerusform>
            <numerusform>%n respuestas, {share} de aciertos</numerusform>
        </translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Los últimos 30 días</translation>
    </message>
    <message numerus="yes">
        <source>%n new word(s)</source>
        <translation>
            <numerusform>%n palabra nueva</numerusform>
            <numerusform>%n palabras nuevas</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to ten questions. Answer with the keys 1 to 4.</source>
        <translation>Hasta diez preguntas. Responde con las teclas del 1 al 4.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) to review</source>
        <translation>
            <numerusform>%n palabra por repasar</numerusform>
            <numerusform>%n palabras por repasar</numerusform>
        </translation>
    </message>
    <message>
        <source>All done for now</source>
        <translation>Todo hecho por ahora</translation>
    </message>
    <message>
        <source>Next review: {time}</source>
        <translation>Próximo repaso: {time}</translation>
    </message>
    <message>
        <source>Save words as you read, or practise the commonest traps.</source>
        <translation>Guarda palabras mientras lees o practica las trampas más comunes.</translation>
    </message>
    <message>
        <source>Nothing to practise yet</source>
        <translation>Aún no hay nada que practicar</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Check</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Consultar</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>PairCard</name>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>One of these words is not in the dictionary of its language.</source>
        <translation>Una de estas palabras no está en el diccionario de su idioma.</translation>
    </message>
    <message>
        <source>“{word}” means</source>
        <translation>«{word}» significa</translation>
    </message>
    <message>
        <source>The closer two words, the closer their meanings. Rings are translations.</source>
        <translation>Cuanto más cerca están dos palabras, más se parecen sus significados. Los aros son traducciones.</translation>
    </message>
    <message>
        <source>A language model reviewed this pair, and set its verdict.</source>
        <translation>Un modelo de lenguaje revisó este par y fijó su veredicto.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Picture of the meanings</source>
        <translation>Gráfico de los significados</translation>
    </message>
    <message>
        <source>From nearest to “{word}” to farthest: {others}</source>
        <translation>De más cerca a más lejos de «{word}»: {others}</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Words to practise</source>
        <translation>Palabras para practicar</translation>
    </message>
    <message>
        <source>My saved words</source>
        <translation>Mis palabras guardadas</translation>
    </message>
    <message>
        <source>The commonest traps</source>
        <translation>Las trampas más comunes</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Your answer was not recorded: {cause}</source>
        <translation>No se ha registrado tu respuesta: {cause}</translation>
    </message>
</context>
<context>
    <name>ProgressPlot</name>
    <message>
        <source>Answers for each day</source>
        <translation>Respuestas por día</translation>
    </message>
    <message>
        <source>{date}: {right} right, {wrong} wrong</source>
        <translation>{date}: aciertos {right}, fallos {wrong}</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Fallos</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>I don’t know (0)</source>
        <translation>No lo sé (0)</translation>
    </message>
    <message>
        <source>Continue (Enter)</source>
        <translation>Continuar (Intro)</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} de {count}</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Terminar (Esc)</translation>
    </message>
    <message>
        <source>Besides “{word}”, what can this mean?</source>
        <translation>Además de «{word}», ¿qué puede significar?</translation>
    </message>
    <message>
        <source>What does this mean?</source>
        <translation>¿Qué significa?</translation>
    </message>
    <message>
        <source>Besides “{word}”, how can you say this?</source>
        <translation>Además de «{word}», ¿cómo se puede decir?</translation>
    </message>
    <message>
        <source>How do you say this?</source>
        <translation>¿Cómo se dice?</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>That is the false friend. The answer is “{word}”.</source>
        <translation>Ese es el falso amigo. La respuesta es «{word}».</translation>
    </message>
    <message>
        <source>The answer is “{word}”.</source>
        <translation>La respuesta es «{word}».</translation>
    </message>
</context>
<context>
    <name>Regions</name>
    <message>
        <source>Latin America</source>
        <translation>Latinoamérica</translation>
    </message>
    <message>
        <source>Argentina</source>
        <translation>Argentina</translation>
    </message>
    <message>
        <source>Belgium</source>
        <translation>Bélgica</translation>
    </message>
    <message>
        <source>Brazil</source>
        <translation>Brasil</translation>
    </message>
    <message>
        <source>Canada</source>
        <translation>Canadá</translation>
    </message>
    <message>
        <source>Switzerland</source>
        <translation>Suiza</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>España</translation>
    </message>
    <message>
        <source>France</source>
        <translation>Francia</translation>
    </message>
    <message>
        <source>UK</source>
        <translation>Reino Unido</translation>
    </message>
    <message>
        <source>Moldova</source>
        <translation>Moldavia</translation>
    </message>
    <message>
        <source>Mexico</source>
        <translation>México</translation>
    </message>
    <message>
        <source>Portugal</source>
        <translation>Portugal</translation>
    </message>
    <message>
        <source>US</source>
        <translation>EE. UU.</translation>
    </message>
</context>
<context>
    <name>SensitivityBar</name>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>worst only</source>
        <translation>los peores</translation>
    </message>
    <message>
        <source>every nuance</source>
        <translation>cada matiz</translation>
    </message>
    <message numerus="yes">
        <source>%n hard</source>
        <comment>false friends</comment>
        <translation>
            <numerusform>%n total</numerusform>
            <numerusform>%n totales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n soft</source>
        <comment>false friends</comment>
        <translation>
            <numerusform>%n parcial</numerusform>
            <numerusform>%n parciales</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Order of the list</source>
        <translation>Orden de la lista</translation>
    </message>
    <message>
        <source>By position</source>
        <translation>Por posición</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>Peores primero</translation>
    </message>
    <message>
        <source>In this chapter</source>
        <translation>En este capítulo</translation>
    </message>
    <message>
        <source>In this text</source>
        <translation>En este texto</translation>
    </message>
</context>
<context>
    <name>SimilarityModel</name>
    <message>
        <source>{first} and {second}: {percent}% alike</source>
        <translation>{first} – {second}: {percent}&#xa0;% de parecido</translation>
    </message>
</context>
<context>
    <name>StudyMenu</name>
    <message>
        <source>&amp;Study</source>
        <translation>E&amp;studio</translation>
    </message>
    <message>
        <source>&amp;Save This Word</source>
        <translation>&amp;Guardar esta palabra</translation>
    </message>
    <message>
        <source>I &amp;Know This Word</source>
        <translation>&amp;Ya sé esta palabra</translation>
    </message>
    <message>
        <source>Edit Its &amp;Meaning…</source>
        <translation>Editar su &amp;significado…</translation>
    </message>
    <message>
        <source>E&amp;xport Saved Words</source>
        <translation>E&amp;xportar palabras guardadas</translation>
    </message>
    <message>
        <source>Export My &amp;Corrections…</source>
        <translation>Exportar mis &amp;correcciones…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Hacer copia de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurar…</translation>
    </message>
    <message>
        <source>Export My Corrections</source>
        <translation>Exportar mis correcciones</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Nothing to export: you have hidden or edited no word in this language.</source>
        <translation>No hay nada que exportar: no has ocultado ni editado palabras en este idioma.</translation>
    </message>
    <message numerus="yes">
        <source>%n correction(s) exported to “{name}”.</source>
        <translation>
            <numerusform>%n corrección exportada a «{name}».</numerusform>
            <numerusform>%n correcciones exportadas a «{name}».</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported: {cause}</source>
        <translation>No se ha exportado nada: {cause}</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Hacer copia de seguridad</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Your words and progress were backed up to “{name}”.</source>
        <translation>Tus palabras y tu progreso se han copiado en «{name}».</translation>
    </message>
    <message>
        <source>No backup was made: {cause}</source>
        <translation>No se ha hecho la copia de seguridad: {cause}</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Your words and progress were replaced by those of “{name}”.</source>
        <translation>Tus palabras y tu progreso se han sustituido por los de «{name}».</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Nothing was restored: {cause}</source>
        <translation>No se ha restaurado nada: {cause}</translation>
    </message>
</context>
<context>
    <name>TextMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Earlier Texts</source>
        <translation>&amp;Textos anteriores</translation>
    </message>
    <message>
        <source>Sam&amp;ple Text</source>
        <translation>Texto de &amp;ejemplo</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Vaciar esta lista</translation>
    </message>
    <message>
        <source>Delete Earlier Texts…</source>
        <translation>Eliminar textos anteriores…</translation>
    </message>
    <message>
        <source>Delete all your earlier texts? This cannot be undone.</source>
        <translation>¿Eliminar todos tus textos anteriores? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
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
        <translation>Parcial</translation>
    </message>
    <message>
        <source>True friend</source>
        <translation>Amigo fiel</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Sin datos</translation>
    </message>
    <message>
        <source>The two words share no everyday sense.</source>
        <translation>Las dos palabras no comparten ningún sentido corriente.</translation>
    </message>
    <message>
        <source>The two words share a sense, but differ in main sense or nuance.</source>
        <translation>Las dos palabras comparten un sentido, pero difieren en el principal o en el matiz.</translation>
    </message>
    <message>
        <source>The two words mean much the same.</source>
        <translation>Las dos palabras significan casi lo mismo.</translation>
    </message>
    <message>
        <source>The dictionaries say too little to judge these two words.</source>
        <translation>Los diccionarios no dicen lo suficiente para juzgar estas dos palabras.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Probar un ejemplo</translation>
    </message>
    <message>
        <source>Find the false friends in any text</source>
        <translation>Encuentra los falsos amigos de cualquier texto</translation>
    </message>
    <message>
        <source>Paste or type a text in a language that you are learning, or drop a book, a document or subtitles here. It never leaves your computer.</source>
        <translation>Pega o escribe un texto en un idioma que estés aprendiendo, o suelta aquí un libro, un documento o unos subtítulos. Nunca sale de tu equipo.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Your text could not be kept for next time. Close the window and lose it?</source>
        <translation>No se pudo conservar tu texto para la próxima vez. ¿Cerrar la ventana y perderlo?</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Cerrar de todos modos</translation>
    </message>
</context>
<context>
    <name>WordActions</name>
    <message>
        <source>I know this</source>
        <translation>Ya la sé</translation>
    </message>
    <message>
        <source>Stop flagging this word</source>
        <translation>Dejar de marcar esta palabra</translation>
    </message>
    <message>
        <source>This is wrong</source>
        <translation>Es un error</translation>
    </message>
    <message>
        <source>“{word}” was removed from your saved words.</source>
        <translation>«{word}» se ha quitado de tus palabras guardadas.</translation>
    </message>
    <message>
        <source>“{word}” will be flagged again.</source>
        <translation>«{word}» volverá a marcarse.</translation>
    </message>
    <message>
        <source>“{word}” now shows your own meaning.</source>
        <translation>«{word}» muestra ahora tu propio significado.</translation>
    </message>
    <message>
        <source>Edit the Meaning…</source>
        <translation>Editar el significado…</translation>
    </message>
    <message>
        <source>Hide: They Mean the Same</source>
        <translation>Ocultar: significan lo mismo</translation>
    </message>
    <message>
        <source>Hide: They Do Not Look Alike</source>
        <translation>Ocultar: no se parecen</translation>
    </message>
    <message>
        <source>Remove My Correction</source>
        <translation>Quitar mi corrección</translation>
    </message>
    <message>
        <source>“{word}” will no longer be flagged.</source>
        <translation>«{word}» ya no se marcará.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Remove this word from your saved words</source>
        <translation>Quitar esta palabra de las guardadas</translation>
    </message>
    <message>
        <source>Keep this word to practise</source>
        <translation>Guardar esta palabra para practicarla</translation>
    </message>
</context>
<context>
    <name>WordCard</name>
    <message>
        <source>Dictionary entry for {word}</source>
        <translation>Entrada de diccionario de {word}</translation>
    </message>
    <message>
        <source>Not in the dictionary. Check its spelling and its language.</source>
        <translation>No está en el diccionario. Comprueba la ortografía y el idioma.</translation>
    </message>
    <message>
        <source>Look-alikes</source>
        <translation>Palabras parecidas</translation>
    </message>
    <message>
        <source>Nearest in meaning</source>
        <translation>De significado más cercano</translation>
    </message>
</context>
<context>
    <name>WordFilters</name>
    <message>
        <source>Search words and meanings</source>
        <translation>Buscar palabras y significados</translation>
    </message>
    <message>
        <source>My 100 commonest traps</source>
        <translation>Mis 100 trampas más comunes</translation>
    </message>
    <message>
        <source>Export saved words</source>
        <translation>Exportar guardadas</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Todas las palabras</translation>
    </message>
    <message>
        <source>Still to learn</source>
        <translation>Por aprender</translation>
    </message>
    <message>
        <source>Saved words</source>
        <translation>Guardadas</translation>
    </message>
    <message>
        <source>Known words</source>
        <translation>Sabidas</translation>
    </message>
    <message>
        <source>Hidden words</source>
        <translation>Ocultas</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Hard and soft</source>
        <translation>Totales y parciales</translation>
    </message>
    <message>
        <source>Hard only</source>
        <translation>Solo totales</translation>
    </message>
    <message>
        <source>Soft only</source>
        <translation>Solo parciales</translation>
    </message>
    <message>
        <source>Falseness {share} or more</source>
        <translation>Falsedad de {share} o más</translation>
    </message>
    <message>
        <source>Falseness</source>
        <translation>Falsedad</translation>
    </message>
    <message>
        <source>Any falseness</source>
        <translation>Cualquier falsedad</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Any frequency</source>
        <translation>Cualquier frecuencia</translation>
    </message>
    <message>
        <source>Not rare</source>
        <translation>Sin las raras</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Comunes</translation>
    </message>
    <message>
        <source>Very common</source>
        <translation>Muy comunes</translation>
    </message>
    <message>
        <source>The 100 commonest</source>
        <translation>Las 100 más comunes</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todas</translation>
    </message>
</context>
<context>
    <name>WordModel</name>
    <message>
        <source>Saved</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Sabida</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculta</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Se parece a</translation>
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
        <translation>Falsedad</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
</context>
<context>
    <name>WordTable</name>
    <message>
        <source>False friends</source>
        <translation>Falsos amigos</translation>
    </message>
    <message>
        <source>The left and right arrow keys sort, and Space reverses.</source>
        <translation>Las flechas izquierda y derecha ordenan, y Espacio invierte el orden.</translation>
    </message>
</context>
<context>
    <name>WordsPage</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n palabra</numerusform>
            <numerusform>%n palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>No saved words yet. Choose Save on the card of a false friend.</source>
        <translation>Aún no hay palabras guardadas. Elige Guardar en la ficha de un falso amigo.</translation>
    </message>
    <message>
        <source>No word matches. Try another search, or fewer filters.</source>
        <translation>Ninguna palabra coincide. Prueba otra búsqueda o menos filtros.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>AtlasPage</name>
    <message>
        <source>How alike in meaning related words have stayed, from 0 to 100, in {count} families of Latin origin. The tree joins the closest languages first.</source>
        <translation>Quanto os sentidos das palavras aparentadas ainda se parecem, de 0 a 100, em {count} famílias de origem latina. A árvore une primeiro os idiomas mais próximos.</translation>
    </message>
    <message>
        <source>Choose a cell for the words of its row that mislead a speaker of its column.</source>
        <translation>Escolha uma célula para ver as palavras da linha que enganam quem fala o idioma da coluna.</translation>
    </message>
    <message>
        <source>How close the languages are</source>
        <translation>A proximidade entre os idiomas</translation>
    </message>
    <message>
        <source>Find a word’s family</source>
        <translation>Busque a família de uma palavra</translation>
    </message>
    <message>
        <source>Far from their Latin meaning</source>
        <translation>Longe do sentido latino</translation>
    </message>
    <message>
        <source>False friends</source>
        <translation>Falsos amigos</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s), commonest first</source>
        <translation>
            <numerusform>%n palavra</numerusform>
            <numerusform>%n palavras, por frequência</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a word, to see how its meaning drifted in each language.</source>
        <translation>Digite uma palavra para ver como o sentido dela mudou em cada idioma.</translation>
    </message>
    <message>
        <source>The atlas could not be read: {cause}</source>
        <translation>Não foi possível ler o atlas: {cause}</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fechar</translation>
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
        <translation>Por quê?</translation>
    </message>
    <message>
        <source>Compare the two words</source>
        <translation>Comparar as duas palavras</translation>
    </message>
    <message>
        <source>Did you mean “{word}”?</source>
        <translation>Você quis dizer “{word}”?</translation>
    </message>
    <message>
        <source>If not, your word is fine as it is.</source>
        <translation>Se não, sua palavra está certa.</translation>
    </message>
    <message>
        <source>Replace with {word}</source>
        <translation>Substituir por {word}</translation>
    </message>
    <message>
        <source>Falseness</source>
        <translation>Falsidade</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Parece</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Significa</translation>
    </message>
    <message>
        <source>some uses only</source>
        <translation>só alguns usos</translation>
    </message>
    <message>
        <source>Right for</source>
        <comment>the sense in which the look-alike is right</comment>
        <translation>Vale para</translation>
    </message>
    <message>
        <source>Also means</source>
        <translation>E também</translation>
    </message>
    <message>
        <source>For “{word}”, say</source>
        <translation>Para “{word}”, diga</translation>
    </message>
    <message>
        <source>For “{word}”, try</source>
        <translation>Para “{word}”, tente</translation>
    </message>
    <message>
        <source>only the dictionary form is known, so adjust the ending.</source>
        <translation>só se conhece a forma de dicionário; ajuste a terminação.</translation>
    </message>
    <message>
        <source>masculine, so check the words that agree with it.</source>
        <translation>é masculino; confira a concordância.</translation>
    </message>
    <message>
        <source>feminine, so check the words that agree with it.</source>
        <translation>é feminino; confira a concordância.</translation>
    </message>
    <message>
        <source>used as “{pattern}”.</source>
        <translation>usa-se assim: “{pattern}”.</translation>
    </message>
    <message>
        <source>The likeness is chance: the two words are unrelated.</source>
        <translation>A semelhança é um acaso: não têm parentesco.</translation>
    </message>
    <message>
        <source>“{taker}” was borrowed from “{giver}”.</source>
        <translation>“{taker}” é um empréstimo de “{giver}”.</translation>
    </message>
    <message>
        <source>Both come from “{etymon}” ({language}).</source>
        <translation>Ambas vêm de “{etymon}” ({language}).</translation>
    </message>
    <message>
        <source>Both come from “{etymon}”.</source>
        <translation>Ambas vêm de “{etymon}”.</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>“{name}” is an archive. Unpack it first.</source>
        <translation>“{name}” é um arquivo compactado. Descompacte-o primeiro.</translation>
    </message>
    <message>
        <source>another program is using “{name}”. Try again in a moment.</source>
        <translation>outro programa está usando “{name}”. Tente de novo em instantes.</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or is not what its name says. Get a new copy.</source>
        <translation>“{name}” está danificado ou não é o que o nome indica. Obtenha outra cópia.</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or is not a file of saved words.</source>
        <translation>“{name}” está danificado ou não é um arquivo de palavras salvas.</translation>
    </message>
    <message>
        <source>“{name}” is a folder, not a file.</source>
        <translation>“{name}” é uma pasta, não um arquivo.</translation>
    </message>
    <message>
        <source>you have no permission to read “{name}”.</source>
        <translation>você não tem permissão para ler “{name}”.</translation>
    </message>
    <message>
        <source>the disk is full or failing.</source>
        <translation>o disco está cheio ou com defeito.</translation>
    </message>
    <message>
        <source>“{name}” is locked with a password or DRM. Use an unlocked copy.</source>
        <translation>“{name}” está protegido por senha ou DRM. Use uma cópia sem proteção.</translation>
    </message>
    <message>
        <source>“{name}” was not found. It may have been moved or deleted.</source>
        <translation>“{name}” não foi encontrado. Talvez tenha sido movido ou excluído.</translation>
    </message>
    <message>
        <source>“{name}” is from a newer False Friends, and was left untouched. Update to use it.</source>
        <translation>“{name}” é de uma versão mais recente do False Friends e ficou intacto. Atualize o programa para usá-lo.</translation>
    </message>
    <message>
        <source>“{name}” is not for plain text. Choose a new name that ends in .txt.</source>
        <translation>“{name}” não serve para texto simples. Escolha outro nome terminado em .txt.</translation>
    </message>
    <message>
        <source>“{name}” is not a text file.</source>
        <translation>“{name}” não é um arquivo de texto.</translation>
    </message>
    <message>
        <source>the format of “{name}” is not supported. Convert it to DOCX, EPUB or plain text.</source>
        <translation>o formato de “{name}” não é compatível. Converta-o em DOCX, EPUB ou texto simples.</translation>
    </message>
    <message>
        <source>the dictionaries are missing or damaged. Install False Friends again.</source>
        <translation>os dicionários estão ausentes ou danificados. Reinstale o False Friends.</translation>
    </message>
    <message>
        <source>“{name}” or its folder is read-only.</source>
        <translation>“{name}” ou sua pasta é somente leitura.</translation>
    </message>
    <message>
        <source>“{name}” is a scan or a picture, with no text. Run text recognition (OCR) on it first.</source>
        <translation>“{name}” é uma digitalização ou imagem, sem texto. Passe-o antes pelo reconhecimento de texto (OCR).</translation>
    </message>
    <message>
        <source>“{name}” is too large. Split it into parts.</source>
        <translation>“{name}” é grande demais. Divida-o em partes.</translation>
    </message>
    <message>
        <source>the text is over the limit of {millions} million characters. Split it into parts.</source>
        <translation>o texto passa do limite de {millions} milhões de caracteres. Divida-o em partes.</translation>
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
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Previous chapter</source>
        <translation>Capítulo anterior</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Próximo capítulo</translation>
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
        <translation>Escolha acima o idioma do texto para consultar suas palavras.</translation>
    </message>
    <message>
        <source>Looking up “{word}”…</source>
        <translation>Consultando “{word}”…</translation>
    </message>
    <message>
        <source>The text could not be checked: {cause}</source>
        <translation>Não foi possível verificar o texto: {cause}</translation>
    </message>
    <message>
        <source>Use the detected language</source>
        <translation>Usar o idioma detectado</translation>
    </message>
    <message>
        <source>Click an underlined word to see its card. Double-click any word to look it up.</source>
        <translation>Clique em uma palavra sublinhada para ver sua ficha, ou duas vezes em qualquer uma para consultá-la.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>This text has not been checked.</source>
        <translation>Este texto não foi verificado.</translation>
    </message>
    <message>
        <source>Nothing was flagged, but the text may be in another language.</source>
        <translation>Nada foi marcado, mas o texto pode estar em outro idioma.</translation>
    </message>
    <message>
        <source>No false friends at this sensitivity. Double-click any word to look it up.</source>
        <translation>Nenhum falso amigo com esta sensibilidade. Clique duas vezes em uma palavra para consultá-la.</translation>
    </message>
</context>
<context>
    <name>Dendrogram</name>
    <message>
        <source>Tree of the languages</source>
        <translation>Árvore dos idiomas</translation>
    </message>
    <message>
        <source>Its groups, closest first: {groups}</source>
        <translation>Seus grupos, a começar pelo mais próximo: {groups}</translation>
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
        <translation>Todos os arquivos</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Text to check</source>
        <translation>Texto a verificar</translation>
    </message>
    <message>
        <source>Nothing was pasted: {cause}</source>
        <translation>Nada foi colado: {cause}</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Colando…</translation>
    </message>
</context>
<context>
    <name>ErrorWatch</name>
    <message>
        <source>False Friends met an unexpected error. If it misbehaves, start it again.</source>
        <translation>O False Friends encontrou um erro inesperado. Se não funcionar bem, abra-o de novo.</translation>
    </message>
    <message>
        <source>A report, which holds none of your text, is in {path}</source>
        <translation>Há um relatório, que não contém nada do seu texto, em {path}</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Anki Deck</source>
        <translation>Baralho do Anki</translation>
    </message>
    <message>
        <source>CSV Spreadsheet</source>
        <translation>Planilha CSV</translation>
    </message>
    <message>
        <source>Handout to Print</source>
        <translation>Folha para imprimir</translation>
    </message>
    <message>
        <source>Nothing to export: no word of the text is flagged.</source>
        <translation>Nada a exportar: nenhuma palavra do texto está marcada.</translation>
    </message>
    <message>
        <source>False friends</source>
        <translation>Falsos amigos</translation>
    </message>
    <message>
        <source>My saved words</source>
        <translation>Minhas palavras salvas</translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation>Outra exportação ainda está em andamento.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palavra</translation>
    </message>
    <message>
        <source>Exporting {name}…</source>
        <translation>Exportando {name}…</translation>
    </message>
    <message>
        <source>For the look-alike, say</source>
        <translation>A palavra parecida se diz</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) exported to “{name}”.</source>
        <translation>
            <numerusform>%n palavra exportada para “{name}”.</numerusform>
            <numerusform>%n palavras exportadas para “{name}”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to export: no words are saved in this language.</source>
        <translation>Nada a exportar: não há palavras salvas neste idioma.</translation>
    </message>
    <message>
        <source>Nothing was exported: {cause}</source>
        <translation>Nada foi exportado: {cause}</translation>
    </message>
</context>
<context>
    <name>FamilyCard</name>
    <message>
        <source>Family of {word}</source>
        <translation>Família de {word}</translation>
    </message>
    <message>
        <source>The longer a branch, the further the word is from its Latin meaning.</source>
        <translation>Quanto mais longo o ramo, mais longe a palavra está do sentido latino.</translation>
    </message>
    <message>
        <source>A dotted one is inferred from spelling, and may be wrong.</source>
        <translation>Um ramo pontilhado foi deduzido da grafia e pode estar errado.</translation>
    </message>
    <message>
        <source>No Latin family is known for this word. These look like it, related or not.</source>
        <translation>Não se conhece uma família latina desta palavra. Estas se parecem com ela, aparentadas ou não.</translation>
    </message>
    <message>
        <source>No family has this Latin word. Give a verb as its infinitive.</source>
        <translation>Nenhuma família tem esta palavra latina. Digite os verbos no infinitivo.</translation>
    </message>
    <message>
        <source>{percent}% like the Latin meaning</source>
        <translation>{percent}% de semelhança com o sentido latino</translation>
    </message>
    <message>
        <source>Inferred from spelling</source>
        <translation>Deduzida da grafia</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Texts, books and subtitles</source>
        <translation>Textos, livros e legendas</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texto simples</translation>
    </message>
    <message>
        <source>The text was not saved: {cause}</source>
        <translation>O texto não foi salvo: {cause}</translation>
    </message>
    <message>
        <source>The file was not opened: {cause}</source>
        <translation>O arquivo não foi aberto: {cause}</translation>
    </message>
</context>
<context>
    <name>FlagList</name>
    <message>
        <source>False friends in the text</source>
        <translation>Falsos amigos no texto</translation>
    </message>
</context>
<context>
    <name>HeatMap</name>
    <message>
        <source>Similarity of the languages</source>
        <translation>Semelhança entre os idiomas</translation>
    </message>
    <message>
        <source>The arrow keys choose a pair, and list its false friends.</source>
        <translation>As setas escolhem um par de idiomas e listam seus falsos amigos.</translation>
    </message>
</context>
<context>
    <name>LanguageBar</name>
    <message>
        <source>Language of the text</source>
        <translation>Idioma do texto</translation>
    </message>
    <message>
        <source>Your own language</source>
        <translation>Seu próprio idioma</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leitura</translation>
    </message>
    <message>
        <source>A native speaker wrote this text: explain its words</source>
        <translation>Um falante nativo escreveu este texto: explicar as palavras</translation>
    </message>
    <message>
        <source>My writing</source>
        <translation>Minha escrita</translation>
    </message>
    <message>
        <source>You wrote this text: offer replacements</source>
        <translation>Você escreveu este texto: sugerir substituições</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>I speak</source>
        <translation>Eu falo</translation>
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
        <translation>inglês</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>espanhol</translation>
    </message>
    <message>
        <source>French</source>
        <translation>francês</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>italiano</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>português</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>romeno</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>latim</translation>
    </message>
    <message>
        <source>Ancient Greek</source>
        <translation>grego antigo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>árabe</translation>
    </message>
    <message>
        <source>German</source>
        <translation>alemão</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>neerlandês</translation>
    </message>
    <message>
        <source>Old Norse</source>
        <translation>nórdico antigo</translation>
    </message>
    <message>
        <source>Old English</source>
        <translation>inglês antigo</translation>
    </message>
    <message>
        <source>Middle English</source>
        <translation>inglês médio</translation>
    </message>
    <message>
        <source>Old French</source>
        <translation>francês antigo</translation>
    </message>
    <message>
        <source>Middle French</source>
        <translation>francês médio</translation>
    </message>
    <message>
        <source>Anglo-Norman</source>
        <translation>anglo-normando</translation>
    </message>
</context>
<context>
    <name>LearningPicker</name>
    <message>
        <source>The language that you are learning</source>
        <translation>O idioma que você está aprendendo</translation>
    </message>
    <message>
        <source>I’m learning</source>
        <translation>Estou aprendendo</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>A false friend looks like a word of your own language, but means something else.</source>
        <translation>Um falso amigo parece uma palavra do seu idioma, mas significa outra coisa.</translation>
    </message>
</context>
<context>
    <name>LookupPage</name>
    <message>
        <source>Look up a word</source>
        <translation>Consulte uma palavra</translation>
    </message>
    <message>
        <source>Compare it with</source>
        <translation>Compare com</translation>
    </message>
    <message>
        <source>Language of the word</source>
        <translation>Idioma da palavra</translation>
    </message>
    <message>
        <source>Language of its meanings and its look-alike</source>
        <translation>Idioma dos significados e da palavra parecida</translation>
    </message>
    <message>
        <source>Type a word in any form, to see what it means and which words look like it.</source>
        <translation>Digite uma palavra, em qualquer forma, para ver o que significa e quais se parecem com ela.</translation>
    </message>
    <message>
        <source>Add a word of another language, to see whether the two are friends, and why.</source>
        <translation>Acrescente uma palavra de outro idioma para ver se as duas são amigas, e por quê.</translation>
    </message>
</context>
<context>
    <name>MeaningDialog</name>
    <message>
        <source>Edit the Meaning</source>
        <translation>Editar o significado</translation>
    </message>
    <message>
        <source>What does “{word}” mean?</source>
        <translation>O que significa “{word}”?</translation>
    </message>
    <message>
        <source>Put commas between meanings, with the main one first.</source>
        <translation>Separe os significados com vírgulas, começando pelo principal.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Use words without signs, and give at least one meaning other than “{word}”.</source>
        <translation>Use palavras sem símbolos e dê ao menos um significado diferente de “{word}”.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;About False Friends</source>
        <translation>&amp;Sobre o False Friends</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Recor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;olar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Selecionar tudo</translation>
    </message>
    <message>
        <source>Apply &amp;First Replacement</source>
        <translation>&amp;Aplicar a primeira substituição</translation>
    </message>
    <message>
        <source>&amp;Watch the Clipboard</source>
        <translation>&amp;Monitorar a área de transferência</translation>
    </message>
    <message>
        <source>Switch &amp;Reading and Writing</source>
        <translation>Alternar &amp;leitura e escrita</translation>
    </message>
    <message>
        <source>&amp;More Flags</source>
        <translation>&amp;Mais marcações</translation>
    </message>
    <message>
        <source>&amp;Fewer Flags</source>
        <translation>Me&amp;nos marcações</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>Actual &amp;Size</source>
        <translation>&amp;Tamanho real</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>A&amp;parência</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Seguir o &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clara</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escura</translation>
    </message>
    <message>
        <source>&amp;Next Flag</source>
        <translation>&amp;Próxima marcação</translation>
    </message>
    <message>
        <source>&amp;Previous Flag</source>
        <translation>Marcação &amp;anterior</translation>
    </message>
    <message>
        <source>Next &amp;Chapter</source>
        <translation>Próximo &amp;capítulo</translation>
    </message>
    <message>
        <source>Previous C&amp;hapter</source>
        <translation>Capí&amp;tulo anterior</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>C&amp;onsultar uma palavra</translation>
    </message>
    <message>
        <source>False Friends {version} shows the words that would mislead a speaker of your language. It works offline.

Its verdicts are computed from open dictionaries and wordnets, and the commonest were reviewed by a language model, so some will be wrong. A language model also translated the interface.

The program is under the MIT licence. Its data keeps the terms of its sources, and it uses Qt under the LGPL.</source>
        <translation>O False Friends {version} mostra as palavras que enganariam um falante do seu idioma. Funciona sem internet.

Seus vereditos são calculados a partir de dicionários e wordnets abertos, e os mais comuns foram revisados por um modelo de linguagem; por isso, alguns estarão errados. Um modelo de linguagem também traduziu a interface.

O programa tem licença MIT. Seus dados mantêm os termos das fontes, e ele usa o Qt sob a LGPL.</translation>
    </message>
    <message>
        <source>About False Friends</source>
        <translation>Sobre o False Friends</translation>
    </message>
</context>
<context>
    <name>Notebooks</name>
    <message>
        <source>The change was not saved: {cause}</source>
        <translation>A alteração não foi salva: {cause}</translation>
    </message>
    <message>
        <source>Your saved words could not be read: {cause}</source>
        <translation>Não foi possível ler suas palavras salvas: {cause}</translation>
    </message>
    <message>
        <source>The file of your saved words was damaged, so a new one was started. If you have a backup, use Study &gt; Restore. The damaged file is kept as {path}</source>
        <translation>O arquivo das suas palavras salvas estava danificado, e um novo foi criado. Se você tem um backup, use Estudo &gt; Restaurar. O arquivo danificado foi mantido como {path}</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>This text looks like {detected}, but was checked as {chosen}.</source>
        <translation>Este texto parece estar em {detected}, mas foi verificado como {chosen}.</translation>
    </message>
    <message>
        <source>This text looks like {detected}, your own language: not checked.</source>
        <translation>Este texto parece estar em {detected}, seu próprio idioma: não foi verificado.</translation>
    </message>
    <message>
        <source>This text does not look like {chosen}, so words may be missed.</source>
        <translation>Este texto não parece estar em {chosen}, então algumas palavras podem escapar.</translation>
    </message>
    <message>
        <source>The language of this text is not clear. Choose it above.</source>
        <translation>O idioma deste texto não está claro. Escolha-o acima.</translation>
    </message>
    <message>
        <source>The word could not be looked up: {cause}</source>
        <translation>Não foi possível consultar a palavra: {cause}</translation>
    </message>
</context>
<context>
    <name>OpenText</name>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>Your draft could not be kept, so save it with File &gt; Save As: {cause}</source>
        <translation>Não foi possível manter seu rascunho; salve-o em Arquivo &gt; Salvar como: {cause}</translation>
    </message>
    <message>
        <source>That text has been deleted, or is open in another window.</source>
        <translation>Esse texto foi excluído ou está aberto em outra janela.</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Your edited text is kept in File &gt; Earlier Texts.</source>
        <translation>Seu texto editado está em Arquivo &gt; Textos anteriores.</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>Opening {name}…</source>
        <translation>Abrindo {name}…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abrindo…</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Start a round (Enter)</source>
        <translation>Começar uma rodada (Enter)</translation>
    </message>
    <message>
        <source>Last round: {right} of {count} right.</source>
        <translation>Acertos na última rodada: {right} de {count}.</translation>
    </message>
    <message>
        <source>Your answers will show here.</source>
        <translation>Suas respostas aparecerão aqui.</translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s), {share} right</source>
        <translation>
            <numerusform>%n resposta, {share} de acertos</numerusform>
            <numerusform>%n respostas, {share} de acertos</numerusform>
        </translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Os últimos 30 dias</translation>
    </message>
    <message numerus="yes">
        <source>%n new word(s)</source>
        <translation>
            <numerusform>%n palavra nova</numerusform>
            <numerusform>%n palavras novas</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to ten questions. Answer with the keys 1 to 4.</source>
        <translation>Até dez perguntas. Responda com as teclas de 1 a 4.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) to review</source>
        <translation>
            <numerusform>%n palavra para revisar</numerusform>
            <numerusform>%n palavras para revisar</numerusform>
        </translation>
    </message>
    <message>
        <source>All done for now</source>
        <translation>Tudo feito por enquanto</translation>
    </message>
    <message>
        <source>Next review: {time}</source>
        <translation>Próxima revisão: {time}</translation>
    </message>
    <message>
        <source>Save words as you read, or practise the commonest traps.</source>
        <translation>Salve palavras enquanto lê ou pratique as armadilhas mais comuns.</translation>
    </message>
    <message>
        <source>Nothing to practise yet</source>
        <translation>Ainda não há nada para praticar</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Check</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Consultar</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Prática</translation>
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
        <translation>Comparação</translation>
    </message>
    <message>
        <source>One of these words is not in the dictionary of its language.</source>
        <translation>Uma destas palavras não está no dicionário do seu idioma.</translation>
    </message>
    <message>
        <source>“{word}” means</source>
        <translation>“{word}” significa</translation>
    </message>
    <message>
        <source>The closer two words, the closer their meanings. Rings are translations.</source>
        <translation>Quanto mais próximas as palavras, mais próximos os significados. Os anéis são traduções.</translation>
    </message>
    <message>
        <source>A language model reviewed this pair, and set its verdict.</source>
        <translation>Um modelo de linguagem revisou este par e definiu o veredito.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Picture of the meanings</source>
        <translation>Gráfico dos significados</translation>
    </message>
    <message>
        <source>From nearest to “{word}” to farthest: {others}</source>
        <translation>Da mais próxima à mais distante de “{word}”: {others}</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Words to practise</source>
        <translation>Palavras para praticar</translation>
    </message>
    <message>
        <source>My saved words</source>
        <translation>Minhas palavras salvas</translation>
    </message>
    <message>
        <source>The commonest traps</source>
        <translation>As armadilhas mais comuns</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Praticar</translation>
    </message>
    <message>
        <source>Your answer was not recorded: {cause}</source>
        <translation>Sua resposta não foi registrada: {cause}</translation>
    </message>
</context>
<context>
    <name>ProgressPlot</name>
    <message>
        <source>Answers for each day</source>
        <translation>Respostas por dia</translation>
    </message>
    <message>
        <source>{date}: {right} right, {wrong} wrong</source>
        <translation>{date}: acertos {right}, erros {wrong}</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Erros</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>I don’t know (0)</source>
        <translation>Não sei (0)</translation>
    </message>
    <message>
        <source>Continue (Enter)</source>
        <translation>Continuar (Enter)</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} de {count}</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Parar (Esc)</translation>
    </message>
    <message>
        <source>Besides “{word}”, what can this mean?</source>
        <translation>Além de “{word}”, o que pode significar?</translation>
    </message>
    <message>
        <source>What does this mean?</source>
        <translation>O que significa?</translation>
    </message>
    <message>
        <source>Besides “{word}”, how can you say this?</source>
        <translation>Além de “{word}”, como se pode dizer?</translation>
    </message>
    <message>
        <source>How do you say this?</source>
        <translation>Como se diz?</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Certo!</translation>
    </message>
    <message>
        <source>That is the false friend. The answer is “{word}”.</source>
        <translation>Esse é o falso amigo. A resposta é “{word}”.</translation>
    </message>
    <message>
        <source>The answer is “{word}”.</source>
        <translation>A resposta é “{word}”.</translation>
    </message>
</context>
<context>
    <name>Regions</name>
    <message>
        <source>Latin America</source>
        <translation>América Latina</translation>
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
        <translation>Suíça</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>Espanha</translation>
    </message>
    <message>
        <source>France</source>
        <translation>França</translation>
    </message>
    <message>
        <source>UK</source>
        <translation>Reino Unido</translation>
    </message>
    <message>
        <source>Moldova</source>
        <translation>Moldávia</translation>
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
        <translation>EUA</translation>
    </message>
</context>
<context>
    <name>SensitivityBar</name>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidade</translation>
    </message>
    <message>
        <source>worst only</source>
        <translation>os piores</translation>
    </message>
    <message>
        <source>every nuance</source>
        <translation>cada nuance</translation>
    </message>
    <message numerus="yes">
        <source>%n hard</source>
        <comment>false friends</comment>
        <translation>
            <numerusform>%n total</numerusform>
            <numerusform>%n totais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n soft</source>
        <comment>false friends</comment>
        <translation>
            <numerusform>%n parcial</numerusform>
            <numerusform>%n parciais</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Order of the list</source>
        <translation>Ordem da lista</translation>
    </message>
    <message>
        <source>By position</source>
        <translation>Por posição</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>Piores primeiro</translation>
    </message>
    <message>
        <source>In this chapter</source>
        <translation>Neste capítulo</translation>
    </message>
    <message>
        <source>In this text</source>
        <translation>Neste texto</translation>
    </message>
</context>
<context>
    <name>SimilarityModel</name>
    <message>
        <source>{first} and {second}: {percent}% alike</source>
        <translation>{first} – {second}: {percent}% de semelhança</translation>
    </message>
</context>
<context>
    <name>StudyMenu</name>
    <message>
        <source>&amp;Study</source>
        <translation>E&amp;studo</translation>
    </message>
    <message>
        <source>&amp;Save This Word</source>
        <translation>&amp;Salvar esta palavra</translation>
    </message>
    <message>
        <source>I &amp;Know This Word</source>
        <translation>&amp;Já sei esta palavra</translation>
    </message>
    <message>
        <source>Edit Its &amp;Meaning…</source>
        <translation>&amp;Editar o significado…</translation>
    </message>
    <message>
        <source>E&amp;xport Saved Words</source>
        <translation>E&amp;xportar palavras salvas</translation>
    </message>
    <message>
        <source>Export My &amp;Corrections…</source>
        <translation>Exportar minhas &amp;correções…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Fazer &amp;backup…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurar…</translation>
    </message>
    <message>
        <source>Export My Corrections</source>
        <translation>Exportar minhas correções</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Nothing to export: you have hidden or edited no word in this language.</source>
        <translation>Nada a exportar: você não ocultou nem editou palavras neste idioma.</translation>
    </message>
    <message numerus="yes">
        <source>%n correction(s) exported to “{name}”.</source>
        <translation>
            <numerusform>%n correção exportada para “{name}”.</numerusform>
            <numerusform>%n correções exportadas para “{name}”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported: {cause}</source>
        <translation>Nada foi exportado: {cause}</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Fazer backup</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Backups</translation>
    </message>
    <message>
        <source>Your words and progress were backed up to “{name}”.</source>
        <translation>Suas palavras e seu progresso foram copiados para “{name}”.</translation>
    </message>
    <message>
        <source>No backup was made: {cause}</source>
        <translation>O backup não foi feito: {cause}</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Your words and progress were replaced by those of “{name}”.</source>
        <translation>Suas palavras e seu progresso foram substituídos pelos de “{name}”.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Nothing was restored: {cause}</source>
        <translation>Nada foi restaurado: {cause}</translation>
    </message>
</context>
<context>
    <name>TextMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Novo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;recente</translation>
    </message>
    <message>
        <source>&amp;Earlier Texts</source>
        <translation>&amp;Textos anteriores</translation>
    </message>
    <message>
        <source>Sam&amp;ple Text</source>
        <translation>Texto de &amp;exemplo</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salvar &amp;como…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sa&amp;ir</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Limpar esta lista</translation>
    </message>
    <message>
        <source>Delete Earlier Texts…</source>
        <translation>Excluir textos anteriores…</translation>
    </message>
    <message>
        <source>Delete all your earlier texts? This cannot be undone.</source>
        <translation>Excluir todos os seus textos anteriores? Não é possível desfazer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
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
        <translation>Amigo de verdade</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Sem dados</translation>
    </message>
    <message>
        <source>The two words share no everyday sense.</source>
        <translation>As duas palavras não têm nenhum sentido corrente em comum.</translation>
    </message>
    <message>
        <source>The two words share a sense, but differ in main sense or nuance.</source>
        <translation>As duas palavras têm um sentido em comum, mas diferem no principal ou na nuance.</translation>
    </message>
    <message>
        <source>The two words mean much the same.</source>
        <translation>As duas palavras significam quase o mesmo.</translation>
    </message>
    <message>
        <source>The dictionaries say too little to judge these two words.</source>
        <translation>Os dicionários dizem muito pouco para julgar estas duas palavras.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir um arquivo…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Ver um exemplo</translation>
    </message>
    <message>
        <source>Find the false friends in any text</source>
        <translation>Encontre os falsos amigos de qualquer texto</translation>
    </message>
    <message>
        <source>Paste or type a text in a language that you are learning, or drop a book, a document or subtitles here. It never leaves your computer.</source>
        <translation>Cole ou digite um texto em um idioma que você está aprendendo, ou solte aqui um livro, um documento ou legendas. Nada sai do seu computador.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Your text could not be kept for next time. Close the window and lose it?</source>
        <translation>Não foi possível manter seu texto para a próxima vez. Fechar a janela e perdê-lo?</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Fechar mesmo assim</translation>
    </message>
</context>
<context>
    <name>WordActions</name>
    <message>
        <source>I know this</source>
        <translation>Já sei</translation>
    </message>
    <message>
        <source>Stop flagging this word</source>
        <translation>Não marcar mais esta palavra</translation>
    </message>
    <message>
        <source>This is wrong</source>
        <translation>Está errado</translation>
    </message>
    <message>
        <source>“{word}” was removed from your saved words.</source>
        <translation>“{word}” foi removida das suas palavras salvas.</translation>
    </message>
    <message>
        <source>“{word}” will be flagged again.</source>
        <translation>“{word}” voltará a ser marcada.</translation>
    </message>
    <message>
        <source>“{word}” now shows your own meaning.</source>
        <translation>“{word}” agora mostra o seu significado.</translation>
    </message>
    <message>
        <source>Edit the Meaning…</source>
        <translation>Editar o significado…</translation>
    </message>
    <message>
        <source>Hide: They Mean the Same</source>
        <translation>Ocultar: significam o mesmo</translation>
    </message>
    <message>
        <source>Hide: They Do Not Look Alike</source>
        <translation>Ocultar: não se parecem</translation>
    </message>
    <message>
        <source>Remove My Correction</source>
        <translation>Remover minha correção</translation>
    </message>
    <message>
        <source>“{word}” will no longer be flagged.</source>
        <translation>“{word}” não será mais marcada.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Remove this word from your saved words</source>
        <translation>Remover esta palavra das salvas</translation>
    </message>
    <message>
        <source>Keep this word to practise</source>
        <translation>Salvar esta palavra para praticar</translation>
    </message>
</context>
<context>
    <name>WordCard</name>
    <message>
        <source>Dictionary entry for {word}</source>
        <translation>Verbete de {word}</translation>
    </message>
    <message>
        <source>Not in the dictionary. Check its spelling and its language.</source>
        <translation>Não está no dicionário. Confira a grafia e o idioma.</translation>
    </message>
    <message>
        <source>Look-alikes</source>
        <translation>Palavras parecidas</translation>
    </message>
    <message>
        <source>Nearest in meaning</source>
        <translation>De significado mais próximo</translation>
    </message>
</context>
<context>
    <name>WordFilters</name>
    <message>
        <source>Search words and meanings</source>
        <translation>Buscar palavras e significados</translation>
    </message>
    <message>
        <source>My 100 commonest traps</source>
        <translation>Minhas 100 armadilhas mais comuns</translation>
    </message>
    <message>
        <source>Export saved words</source>
        <translation>Exportar salvas</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Todas as palavras</translation>
    </message>
    <message>
        <source>Still to learn</source>
        <translation>A aprender</translation>
    </message>
    <message>
        <source>Saved words</source>
        <translation>Salvas</translation>
    </message>
    <message>
        <source>Known words</source>
        <translation>Conhecidas</translation>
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
        <translation>Totais e parciais</translation>
    </message>
    <message>
        <source>Hard only</source>
        <translation>Só totais</translation>
    </message>
    <message>
        <source>Soft only</source>
        <translation>Só parciais</translation>
    </message>
    <message>
        <source>Falseness {share} or more</source>
        <translation>Falsidade de {share} ou mais</translation>
    </message>
    <message>
        <source>Falseness</source>
        <translation>Falsidade</translation>
    </message>
    <message>
        <source>Any falseness</source>
        <translation>Qualquer falsidade</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequência</translation>
    </message>
    <message>
        <source>Any frequency</source>
        <translation>Qualquer frequência</translation>
    </message>
    <message>
        <source>Not rare</source>
        <translation>Sem as raras</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Comuns</translation>
    </message>
    <message>
        <source>Very common</source>
        <translation>Muito comuns</translation>
    </message>
    <message>
        <source>The 100 commonest</source>
        <translation>As 100 mais comuns</translation>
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
        <translation>Salva</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Conhecida</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculta</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palavra</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Parece</translation>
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
        <translation>Falsidade</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequência</translation>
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
        <translation>As setas esquerda e direita ordenam, e Espaço inverte a ordem.</translation>
    </message>
</context>
<context>
    <name>WordsPage</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n palavra</numerusform>
            <numerusform>%n palavras</numerusform>
        </translation>
    </message>
    <message>
        <source>No saved words yet. Choose Save on the card of a false friend.</source>
        <translation>Ainda não há palavras salvas. Escolha Salvar na ficha de um falso amigo.</translation>
    </message>
    <message>
        <source>No word matches. Try another search, or fewer filters.</source>
        <translation>Nenhuma palavra corresponde. Tente outra busca ou menos filtros.</translation>
    </message>
</context>
</TS>

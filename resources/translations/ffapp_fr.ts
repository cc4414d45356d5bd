<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AtlasPage</name>
    <message>
        <source>How alike in meaning related words have stayed, from 0 to 100, in {count} families of Latin origin. The tree joins the closest languages first.</source>
        <translation>À quel point les mots apparentés sont restés proches par le sens, de 0 à 100, dans {count} familles d’origine latine. L’arbre réunit d’abord les langues les plus proches.</translation>
    </message>
    <message>
        <source>Choose a cell for the words of its row that mislead a speaker of its column.</source>
        <translation>Choisissez une case pour voir les mots de sa ligne qui trompent ceux qui parlent la langue de sa colonne.</translation>
    </message>
    <message>
        <source>How close the languages are</source>
        <translation>La proximité des langues</translation>
    </message>
    <message>
        <source>Find a word’s family</source>
        <translation>Chercher la famille d’un mot</translation>
    </message>
    <message>
        <source>Far from their Latin meaning</source>
        <translation>Loin de leur sens latin</translation>
    </message>
    <message>
        <source>False friends</source>
        <translation>Faux amis</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s), commonest first</source>
        <translation>
            <numerusform>%n mot</numerusform>
            <numerusform>%n mots, par fréquence</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a word, to see how its meaning drifted in each language.</source>
        <translation>Tapez un mot pour voir comment son sens a évolué dans chaque langue.</translation>
    </message>
    <message>
        <source>The atlas could not be read: {cause}</source>
        <translation>L’atlas n’a pas pu être lu&#xa0;: {cause}</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Card for {word}</source>
        <translation>Fiche de {word}</translation>
    </message>
    <message>
        <source>Form of</source>
        <translation>Forme de</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Compare the two words</source>
        <translation>Comparer les deux mots</translation>
    </message>
    <message>
        <source>Did you mean “{word}”?</source>
        <translation>Vouliez-vous dire «&#xa0;{word}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>If not, your word is fine as it is.</source>
        <translation>Sinon, votre mot convient tel quel.</translation>
    </message>
    <message>
        <source>Replace with {word}</source>
        <translation>Remplacer par {word}</translation>
    </message>
    <message>
        <source>Falseness</source>
        <translation>Fausseté</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Ressemble à</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Signifie</translation>
    </message>
    <message>
        <source>some uses only</source>
        <translation>certains emplois seulement</translation>
    </message>
    <message>
        <source>Right for</source>
        <comment>the sense in which the look-alike is right</comment>
        <translation>Juste pour</translation>
    </message>
    <message>
        <source>Also means</source>
        <translation>Mais aussi</translation>
    </message>
    <message>
        <source>For “{word}”, say</source>
        <translation>Pour «&#xa0;{word}&#xa0;», dites</translation>
    </message>
    <message>
        <source>For “{word}”, try</source>
        <translation>Pour «&#xa0;{word}&#xa0;», essayez</translation>
    </message>
    <message>
        <source>only the dictionary form is known, so adjust the ending.</source>
        <translation>seule la forme du dictionnaire est connue&#xa0;; adaptez la terminaison.</translation>
    </message>
    <message>
        <source>masculine, so check the words that agree with it.</source>
        <translation>masculin&#xa0;; vérifiez les accords.</translation>
    </message>
    <message>
        <source>feminine, so check the words that agree with it.</source>
        <translation>féminin&#xa0;; vérifiez les accords.</translation>
    </message>
    <message>
        <source>used as “{pattern}”.</source>
        <translation>se construit ainsi&#xa0;: «&#xa0;{pattern}&#xa0;».</translation>
    </message>
    <message>
        <source>The likeness is chance: the two words are unrelated.</source>
        <translation>La ressemblance est fortuite&#xa0;: ces mots ne sont pas apparentés.</translation>
    </message>
    <message>
        <source>“{taker}” was borrowed from “{giver}”.</source>
        <translation>«&#xa0;{taker}&#xa0;» est un emprunt à «&#xa0;{giver}&#xa0;».</translation>
    </message>
    <message>
        <source>Both come from “{etymon}” ({language}).</source>
        <translation>Tous deux viennent de «&#xa0;{etymon}&#xa0;» ({language}).</translation>
    </message>
    <message>
        <source>Both come from “{etymon}”.</source>
        <translation>Tous deux viennent de «&#xa0;{etymon}&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>“{name}” is an archive. Unpack it first.</source>
        <translation>«&#xa0;{name}&#xa0;» est une archive. Décompressez-la d’abord.</translation>
    </message>
    <message>
        <source>another program is using “{name}”. Try again in a moment.</source>
        <translation>un autre programme utilise «&#xa0;{name}&#xa0;». Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or is not what its name says. Get a new copy.</source>
        <translation>«&#xa0;{name}&#xa0;» est endommagé ou n’est pas ce que son nom indique. Procurez-vous une autre copie.</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or is not a file of saved words.</source>
        <translation>«&#xa0;{name}&#xa0;» est endommagé ou n’est pas un fichier de mots gardés.</translation>
    </message>
    <message>
        <source>“{name}” is a folder, not a file.</source>
        <translation>«&#xa0;{name}&#xa0;» est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>you have no permission to read “{name}”.</source>
        <translation>vous n’avez pas le droit de lire «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>the disk is full or failing.</source>
        <translation>le disque est plein ou défaillant.</translation>
    </message>
    <message>
        <source>“{name}” is locked with a password or DRM. Use an unlocked copy.</source>
        <translation>«&#xa0;{name}&#xa0;» est protégé par un mot de passe ou un DRM. Utilisez une copie non protégée.</translation>
    </message>
    <message>
        <source>“{name}” was not found. It may have been moved or deleted.</source>
        <translation>«&#xa0;{name}&#xa0;» est introuvable. Il a peut-être été déplacé ou supprimé.</translation>
    </message>
    <message>
        <source>“{name}” is from a newer False Friends, and was left untouched. Update to use it.</source>
        <translation>«&#xa0;{name}&#xa0;» vient d’une version plus récente de False Friends et n’a pas été modifié. Faites la mise à jour pour l’utiliser.</translation>
    </message>
    <message>
        <source>“{name}” is not for plain text. Choose a new name that ends in .txt.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas fait pour du texte brut. Choisissez un autre nom finissant par .txt.</translation>
    </message>
    <message>
        <source>“{name}” is not a text file.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas un fichier texte.</translation>
    </message>
    <message>
        <source>the format of “{name}” is not supported. Convert it to DOCX, EPUB or plain text.</source>
        <translation>le format de «&#xa0;{name}&#xa0;» n’est pas pris en charge. Convertissez-le en DOCX, en EPUB ou en texte brut.</translation>
    </message>
    <message>
        <source>the dictionaries are missing or damaged. Install False Friends again.</source>
        <translation>les dictionnaires sont absents ou endommagés. Réinstallez False Friends.</translation>
    </message>
    <message>
        <source>“{name}” or its folder is read-only.</source>
        <translation>«&#xa0;{name}&#xa0;» ou son dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>“{name}” is a scan or a picture, with no text. Run text recognition (OCR) on it first.</source>
        <translation>«&#xa0;{name}&#xa0;» est une numérisation ou une image, sans texte. Passez-le d’abord à la reconnaissance de texte (OCR).</translation>
    </message>
    <message>
        <source>“{name}” is too large. Split it into parts.</source>
        <translation>«&#xa0;{name}&#xa0;» est trop volumineux. Divisez-le en plusieurs parties.</translation>
    </message>
    <message>
        <source>the text is over the limit of {millions} million characters. Split it into parts.</source>
        <translation>le texte dépasse la limite de {millions} millions de caractères. Divisez-le en plusieurs parties.</translation>
    </message>
</context>
<context>
    <name>ChapterBar</name>
    <message>
        <source>Chapter</source>
        <translation>Chapitre</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Previous chapter</source>
        <translation>Chapitre précédent</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Chapitre suivant</translation>
    </message>
    <message>
        <source>Chapter {number}</source>
        <translation>Chapitre {number}</translation>
    </message>
</context>
<context>
    <name>CheckPage</name>
    <message>
        <source>Choose the text&apos;s language above to look up its words.</source>
        <translation>Choisissez la langue du texte ci-dessus pour en chercher les mots.</translation>
    </message>
    <message>
        <source>Looking up “{word}”…</source>
        <translation>Recherche de «&#xa0;{word}&#xa0;»…</translation>
    </message>
    <message>
        <source>The text could not be checked: {cause}</source>
        <translation>Le texte n’a pas pu être vérifié&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Use the detected language</source>
        <translation>Utiliser la langue détectée</translation>
    </message>
    <message>
        <source>Click an underlined word to see its card. Double-click any word to look it up.</source>
        <translation>Cliquez sur un mot souligné pour voir sa fiche. Double-cliquez sur n’importe quel mot pour le chercher.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>This text has not been checked.</source>
        <translation>Ce texte n’a pas été vérifié.</translation>
    </message>
    <message>
        <source>Nothing was flagged, but the text may be in another language.</source>
        <translation>Rien n’est signalé, mais le texte est peut-être dans une autre langue.</translation>
    </message>
    <message>
        <source>No false friends at this sensitivity. Double-click any word to look it up.</source>
        <translation>Aucun faux ami à cette sensibilité. Double-cliquez sur un mot pour le chercher.</translation>
    </message>
</context>
<context>
    <name>Dendrogram</name>
    <message>
        <source>Tree of the languages</source>
        <translation>Arbre des langues</translation>
    </message>
    <message>
        <source>Its groups, closest first: {groups}</source>
        <translation>Ses groupes, en commençant par le plus proche&#xa0;: {groups}</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Text to check</source>
        <translation>Texte à vérifier</translation>
    </message>
    <message>
        <source>Nothing was pasted: {cause}</source>
        <translation>Rien n’a été collé&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Collage…</translation>
    </message>
</context>
<context>
    <name>ErrorWatch</name>
    <message>
        <source>False Friends met an unexpected error. If it misbehaves, start it again.</source>
        <translation>False Friends a rencontré une erreur inattendue. S’il fonctionne mal, relancez-le.</translation>
    </message>
    <message>
        <source>A report, which holds none of your text, is in {path}</source>
        <translation>Un rapport, qui ne contient rien de votre texte, se trouve dans {path}</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Anki Deck</source>
        <translation>Paquet Anki</translation>
    </message>
    <message>
        <source>CSV Spreadsheet</source>
        <translation>Tableau CSV</translation>
    </message>
    <message>
        <source>Handout to Print</source>
        <translation>Polycopié à imprimer</translation>
    </message>
    <message>
        <source>Nothing to export: no word of the text is flagged.</source>
        <translation>Rien à exporter&#xa0;: aucun mot du texte n’est signalé.</translation>
    </message>
    <message>
        <source>False friends</source>
        <translation>Faux amis</translation>
    </message>
    <message>
        <source>My saved words</source>
        <translation>Mes mots gardés</translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation>Une autre exportation est encore en cours.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossaire</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Exporting {name}…</source>
        <translation>Exportation de {name}…</translation>
    </message>
    <message>
        <source>For the look-alike, say</source>
        <translation>Le mot ressemblant se dit</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) exported to “{name}”.</source>
        <translation>
            <numerusform>%n mot exporté dans «&#xa0;{name}&#xa0;».</numerusform>
            <numerusform>%n mots exportés dans «&#xa0;{name}&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to export: no words are saved in this language.</source>
        <translation>Rien à exporter&#xa0;: aucun mot n’est gardé dans cette langue.</translation>
    </message>
    <message>
        <source>Nothing was exported: {cause}</source>
        <translation>Rien n’a été exporté&#xa0;: {cause}</translation>
    </message>
</context>
<context>
    <name>FamilyCard</name>
    <message>
        <source>Family of {word}</source>
        <translation>Famille de {word}</translation>
    </message>
    <message>
        <source>The longer a branch, the further the word is from its Latin meaning.</source>
        <translation>Plus une branche est longue, plus le mot s’est éloigné de son sens latin.</translation>
    </message>
    <message>
        <source>A dotted one is inferred from spelling, and may be wrong.</source>
        <translation>Une branche en pointillé est déduite de l’orthographe et peut être fausse.</translation>
    </message>
    <message>
        <source>No Latin family is known for this word. These look like it, related or not.</source>
        <translation>Aucune famille latine n’est connue pour ce mot. Ceux-ci lui ressemblent, apparentés ou non.</translation>
    </message>
    <message>
        <source>No family has this Latin word. Give a verb as its infinitive.</source>
        <translation>Aucune famille n’a ce mot latin. Donnez les verbes à l’infinitif.</translation>
    </message>
    <message>
        <source>{percent}% like the Latin meaning</source>
        <translation>Proche à {percent}&#xa0;% du sens latin</translation>
    </message>
    <message>
        <source>Inferred from spelling</source>
        <translation>Déduit de l’orthographe</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Texts, books and subtitles</source>
        <translation>Textes, livres et sous-titres</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texte brut</translation>
    </message>
    <message>
        <source>The text was not saved: {cause}</source>
        <translation>Le texte n’a pas été enregistré&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The file was not opened: {cause}</source>
        <translation>Le fichier n’a pas été ouvert&#xa0;: {cause}</translation>
    </message>
</context>
<context>
    <name>FlagList</name>
    <message>
        <source>False friends in the text</source>
        <translation>Faux amis du texte</translation>
    </message>
</context>
<context>
    <name>HeatMap</name>
    <message>
        <source>Similarity of the languages</source>
        <translation>Similarité des langues</translation>
    </message>
    <message>
        <source>The arrow keys choose a pair, and list its false friends.</source>
        <translation>Les flèches choisissent une paire de langues et affichent ses faux amis.</translation>
    </message>
</context>
<context>
    <name>LanguageBar</name>
    <message>
        <source>Language of the text</source>
        <translation>Langue du texte</translation>
    </message>
    <message>
        <source>Your own language</source>
        <translation>Votre propre langue</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>A native speaker wrote this text: explain its words</source>
        <translation>Un locuteur natif a écrit ce texte&#xa0;: en expliquer les mots</translation>
    </message>
    <message>
        <source>My writing</source>
        <translation>Ma rédaction</translation>
    </message>
    <message>
        <source>You wrote this text: offer replacements</source>
        <translation>Vous avez écrit ce texte&#xa0;: proposer des remplacements</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>I speak</source>
        <translation>Je parle</translation>
    </message>
    <message>
        <source>{language} (detected)</source>
        <translation>{language} (détecté)</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>Détecter la langue</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>English</source>
        <translation>anglais</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>espagnol</translation>
    </message>
    <message>
        <source>French</source>
        <translation>français</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>italien</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>portugais</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>roumain</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>latin</translation>
    </message>
    <message>
        <source>Ancient Greek</source>
        <translation>grec ancien</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>arabe</translation>
    </message>
    <message>
        <source>German</source>
        <translation>allemand</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>néerlandais</translation>
    </message>
    <message>
        <source>Old Norse</source>
        <translation>vieux norrois</translation>
    </message>
    <message>
        <source>Old English</source>
        <translation>vieil anglais</translation>
    </message>
    <message>
        <source>Middle English</source>
        <translation>moyen anglais</translation>
    </message>
    <message>
        <source>Old French</source>
        <translation>ancien français</translation>
    </message>
    <message>
        <source>Middle French</source>
        <translation>moyen français</translation>
    </message>
    <message>
        <source>Anglo-Norman</source>
        <translation>anglo-normand</translation>
    </message>
</context>
<context>
    <name>LearningPicker</name>
    <message>
        <source>The language that you are learning</source>
        <translation>La langue que vous apprenez</translation>
    </message>
    <message>
        <source>I’m learning</source>
        <translation>J’apprends</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>A false friend looks like a word of your own language, but means something else.</source>
        <translation>Un faux ami ressemble à un mot de votre langue, mais veut dire autre chose.</translation>
    </message>
</context>
<context>
    <name>LookupPage</name>
    <message>
        <source>Look up a word</source>
        <translation>Chercher un mot</translation>
    </message>
    <message>
        <source>Compare it with</source>
        <translation>Le comparer à</translation>
    </message>
    <message>
        <source>Language of the word</source>
        <translation>Langue du mot</translation>
    </message>
    <message>
        <source>Language of its meanings and its look-alike</source>
        <translation>Langue de ses sens et du mot ressemblant</translation>
    </message>
    <message>
        <source>Type a word in any form, to see what it means and which words look like it.</source>
        <translation>Tapez un mot, sous n’importe quelle forme, pour voir son sens et les mots qui lui ressemblent.</translation>
    </message>
    <message>
        <source>Add a word of another language, to see whether the two are friends, and why.</source>
        <translation>Ajoutez un mot d’une autre langue pour voir s’ils sont amis, et pourquoi.</translation>
    </message>
</context>
<context>
    <name>MeaningDialog</name>
    <message>
        <source>Edit the Meaning</source>
        <translation>Modifier le sens</translation>
    </message>
    <message>
        <source>What does “{word}” mean?</source>
        <translation>Que signifie «&#xa0;{word}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Put commas between meanings, with the main one first.</source>
        <translation>Séparez les sens par des virgules, le principal en premier.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Use words without signs, and give at least one meaning other than “{word}”.</source>
        <translation>Écrivez des mots sans symboles, et donnez au moins un autre sens que «&#xa0;{word}&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>A&amp;ller</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;About False Friends</source>
        <translation>À &amp;propos de False Friends</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Apply &amp;First Replacement</source>
        <translation>Appliquer le &amp;premier remplacement</translation>
    </message>
    <message>
        <source>&amp;Watch the Clipboard</source>
        <translation>&amp;Surveiller le presse-papiers</translation>
    </message>
    <message>
        <source>Switch &amp;Reading and Writing</source>
        <translation>Alterner &amp;lecture et rédaction</translation>
    </message>
    <message>
        <source>&amp;More Flags</source>
        <translation>&amp;Plus de signalements</translation>
    </message>
    <message>
        <source>&amp;Fewer Flags</source>
        <translation>&amp;Moins de signalements</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>A&amp;grandir</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Réduire</translation>
    </message>
    <message>
        <source>Actual &amp;Size</source>
        <translation>&amp;Taille réelle</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apparence</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>&amp;Comme le système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>C&amp;laire</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Sombre</translation>
    </message>
    <message>
        <source>&amp;Next Flag</source>
        <translation>Signalement &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Previous Flag</source>
        <translation>Signalement &amp;précédent</translation>
    </message>
    <message>
        <source>Next &amp;Chapter</source>
        <translation>&amp;Chapitre suivant</translation>
    </message>
    <message>
        <source>Previous C&amp;hapter</source>
        <translation>C&amp;hapitre précédent</translation>
    </message>
    <message>
        <source>&amp;Look Up a Word</source>
        <translation>Chercher un &amp;mot</translation>
    </message>
    <message>
        <source>False Friends {version} shows the words that would mislead a speaker of your language. It works offline.

Its verdicts are computed from open dictionaries and wordnets, and the commonest were reviewed by a language model, so some will be wrong. A language model also translated the interface.

The program is under the MIT licence. Its data keeps the terms of its sources, and it uses Qt under the LGPL.</source>
        <translation>False Friends {version} montre les mots qui tromperaient un locuteur de votre langue. Il fonctionne hors ligne.

Ses verdicts sont calculés à partir de dictionnaires et de wordnets libres, et les plus courants ont été relus par un modèle de langage&#xa0;: certains seront donc faux. Un modèle de langage a aussi traduit l’interface.

Le programme est sous licence MIT. Ses données gardent les conditions de leurs sources, et il utilise Qt sous licence LGPL.</translation>
    </message>
    <message>
        <source>About False Friends</source>
        <translation>À propos de False Friends</translation>
    </message>
</context>
<context>
    <name>Notebooks</name>
    <message>
        <source>The change was not saved: {cause}</source>
        <translation>La modification n’a pas été enregistrée&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Your saved words could not be read: {cause}</source>
        <translation>Vos mots gardés n’ont pas pu être lus&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The file of your saved words was damaged, so a new one was started. If you have a backup, use Study &gt; Restore. The damaged file is kept as {path}</source>
        <translation>Le fichier de vos mots gardés était endommagé&#xa0;; un nouveau a été créé. Si vous avez une sauvegarde, utilisez Étude &gt; Restaurer. Le fichier endommagé est conservé sous {path}</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>This text looks like {detected}, but was checked as {chosen}.</source>
        <translation>Ce texte semble être en {detected}, mais a été vérifié en {chosen}.</translation>
    </message>
    <message>
        <source>This text looks like {detected}, your own language: not checked.</source>
        <translation>Ce texte semble être en {detected}, votre propre langue&#xa0;: il n’a pas été vérifié.</translation>
    </message>
    <message>
        <source>This text does not look like {chosen}, so words may be missed.</source>
        <translation>Ce texte ne semble pas être en {chosen}&#xa0;: des mots peuvent passer inaperçus.</translation>
    </message>
    <message>
        <source>The language of this text is not clear. Choose it above.</source>
        <translation>La langue de ce texte est incertaine. Choisissez-la ci-dessus.</translation>
    </message>
    <message>
        <source>The word could not be looked up: {cause}</source>
        <translation>Le mot n’a pas pu être cherché&#xa0;: {cause}</translation>
    </message>
</context>
<context>
    <name>OpenText</name>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Your draft could not be kept, so save it with File &gt; Save As: {cause}</source>
        <translation>Votre brouillon n’a pas pu être conservé&#xa0;; utilisez Fichier &gt; Enregistrer sous&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>That text has been deleted, or is open in another window.</source>
        <translation>Ce texte a été supprimé ou est ouvert dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Le récupérer</translation>
    </message>
    <message>
        <source>Your edited text is kept in File &gt; Earlier Texts.</source>
        <translation>Votre texte modifié est conservé dans Fichier &gt; Textes précédents.</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>Opening {name}…</source>
        <translation>Ouverture de {name}…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Start a round (Enter)</source>
        <translation>Lancer une série (Entrée)</translation>
    </message>
    <message>
        <source>Last round: {right} of {count} right.</source>
        <translation>Dernière série&#xa0;: {right} sur {count}.</translation>
    </message>
    <message>
        <source>Your answers will show here.</source>
        <translation>Vos réponses s’afficheront ici.</translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s), {share} right</source>
        <translation>
            <numerusform>%n réponse, {share} de réussite</numerusform>
            <numerusform>%n réponses, {share} de réussite</numerusform>
        </translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Les 30 derniers jours</translation>
    </message>
    <message numerus="yes">
        <source>%n new word(s)</source>
        <translation>
            <numerusform>%n mot nouveau</numerusform>
            <numerusform>%n mots nouveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to ten questions. Answer with the keys 1 to 4.</source>
        <translation>Dix questions au plus. Répondez avec les touches 1 à 4.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) to review</source>
        <translation>
            <numerusform>%n mot à réviser</numerusform>
            <numerusform>%n mots à réviser</numerusform>
        </translation>
    </message>
    <message>
        <source>All done for now</source>
        <translation>C’est tout pour le moment</translation>
    </message>
    <message>
        <source>Next review: {time}</source>
        <translation>Prochaine révision&#xa0;: {time}</translation>
    </message>
    <message>
        <source>Save words as you read, or practise the commonest traps.</source>
        <translation>Gardez des mots en lisant, ou exercez-vous sur les pièges les plus courants.</translation>
    </message>
    <message>
        <source>Nothing to practise yet</source>
        <translation>Rien à réviser pour l’instant</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
</context>
<context>
    <name>PairCard</name>
    <message>
        <source>Comparison</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>One of these words is not in the dictionary of its language.</source>
        <translation>L’un de ces mots n’est pas dans le dictionnaire de sa langue.</translation>
    </message>
    <message>
        <source>“{word}” means</source>
        <translation>«&#xa0;{word}&#xa0;» signifie</translation>
    </message>
    <message>
        <source>The closer two words, the closer their meanings. Rings are translations.</source>
        <translation>Plus deux mots sont proches, plus leurs sens le sont. Les anneaux sont des traductions.</translation>
    </message>
    <message>
        <source>A language model reviewed this pair, and set its verdict.</source>
        <translation>Un modèle de langage a relu cette paire et fixé son verdict.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Picture of the meanings</source>
        <translation>Schéma des sens</translation>
    </message>
    <message>
        <source>From nearest to “{word}” to farthest: {others}</source>
        <translation>Du plus proche au plus éloigné de «&#xa0;{word}&#xa0;»&#xa0;: {others}</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Words to practise</source>
        <translation>Mots à travailler</translation>
    </message>
    <message>
        <source>My saved words</source>
        <translation>Mes mots gardés</translation>
    </message>
    <message>
        <source>The commonest traps</source>
        <translation>Les pièges les plus courants</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Travailler</translation>
    </message>
    <message>
        <source>Your answer was not recorded: {cause}</source>
        <translation>Votre réponse n’a pas été enregistrée&#xa0;: {cause}</translation>
    </message>
</context>
<context>
    <name>ProgressPlot</name>
    <message>
        <source>Answers for each day</source>
        <translation>Réponses par jour</translation>
    </message>
    <message>
        <source>{date}: {right} right, {wrong} wrong</source>
        <translation>{date}&#xa0;: justes {right}, fausses {wrong}</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Justes</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Fausses</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>I don’t know (0)</source>
        <translation>Je ne sais pas (0)</translation>
    </message>
    <message>
        <source>Continue (Enter)</source>
        <translation>Continuer (Entrée)</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} sur {count}</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Arrêter (Échap)</translation>
    </message>
    <message>
        <source>Besides “{word}”, what can this mean?</source>
        <translation>À part «&#xa0;{word}&#xa0;», que peut signifier ce mot&#xa0;?</translation>
    </message>
    <message>
        <source>What does this mean?</source>
        <translation>Que signifie ce mot&#xa0;?</translation>
    </message>
    <message>
        <source>Besides “{word}”, how can you say this?</source>
        <translation>À part «&#xa0;{word}&#xa0;», comment peut-on le dire&#xa0;?</translation>
    </message>
    <message>
        <source>How do you say this?</source>
        <translation>Comment dit-on&#xa0;?</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Bonne réponse&#xa0;!</translation>
    </message>
    <message>
        <source>That is the false friend. The answer is “{word}”.</source>
        <translation>C’est le faux ami. La réponse est «&#xa0;{word}&#xa0;».</translation>
    </message>
    <message>
        <source>The answer is “{word}”.</source>
        <translation>La réponse est «&#xa0;{word}&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Regions</name>
    <message>
        <source>Latin America</source>
        <translation>Amérique latine</translation>
    </message>
    <message>
        <source>Argentina</source>
        <translation>Argentine</translation>
    </message>
    <message>
        <source>Belgium</source>
        <translation>Belgique</translation>
    </message>
    <message>
        <source>Brazil</source>
        <translation>Brésil</translation>
    </message>
    <message>
        <source>Canada</source>
        <translation>Canada</translation>
    </message>
    <message>
        <source>Switzerland</source>
        <translation>Suisse</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>Espagne</translation>
    </message>
    <message>
        <source>France</source>
        <translation>France</translation>
    </message>
    <message>
        <source>UK</source>
        <translation>Royaume-Uni</translation>
    </message>
    <message>
        <source>Moldova</source>
        <translation>Moldavie</translation>
    </message>
    <message>
        <source>Mexico</source>
        <translation>Mexique</translation>
    </message>
    <message>
        <source>Portugal</source>
        <translation>Portugal</translation>
    </message>
    <message>
        <source>US</source>
        <translation>États-Unis</translation>
    </message>
</context>
<context>
    <name>SensitivityBar</name>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilité</translation>
    </message>
    <message>
        <source>worst only</source>
        <translation>les pires</translation>
    </message>
    <message>
        <source>every nuance</source>
        <translation>toute nuance</translation>
    </message>
    <message numerus="yes">
        <source>%n hard</source>
        <comment>false friends</comment>
        <translation>
            <numerusform>%n complet</numerusform>
            <numerusform>%n complets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n soft</source>
        <comment>false friends</comment>
        <translation>
            <numerusform>%n partiel</numerusform>
            <numerusform>%n partiels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Order of the list</source>
        <translation>Ordre de la liste</translation>
    </message>
    <message>
        <source>By position</source>
        <translation>Par position</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>Les pires d’abord</translation>
    </message>
    <message>
        <source>In this chapter</source>
        <translation>Dans ce chapitre</translation>
    </message>
    <message>
        <source>In this text</source>
        <translation>Dans ce texte</translation>
    </message>
</context>
<context>
    <name>SimilarityModel</name>
    <message>
        <source>{first} and {second}: {percent}% alike</source>
        <translation>{first} – {second}&#xa0;: proches à {percent}&#xa0;%</translation>
    </message>
</context>
<context>
    <name>StudyMenu</name>
    <message>
        <source>&amp;Study</source>
        <translation>É&amp;tude</translation>
    </message>
    <message>
        <source>&amp;Save This Word</source>
        <translation>&amp;Garder ce mot</translation>
    </message>
    <message>
        <source>I &amp;Know This Word</source>
        <translation>&amp;Je connais ce mot</translation>
    </message>
    <message>
        <source>Edit Its &amp;Meaning…</source>
        <translation>&amp;Modifier son sens…</translation>
    </message>
    <message>
        <source>E&amp;xport Saved Words</source>
        <translation>E&amp;xporter les mots gardés</translation>
    </message>
    <message>
        <source>Export My &amp;Corrections…</source>
        <translation>Exporter mes &amp;corrections…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;Sauvegarder…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurer…</translation>
    </message>
    <message>
        <source>Export My Corrections</source>
        <translation>Exporter mes corrections</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Nothing to export: you have hidden or edited no word in this language.</source>
        <translation>Rien à exporter&#xa0;: vous n’avez masqué ni modifié aucun mot dans cette langue.</translation>
    </message>
    <message numerus="yes">
        <source>%n correction(s) exported to “{name}”.</source>
        <translation>
            <numerusform>%n correction exportée dans «&#xa0;{name}&#xa0;».</numerusform>
            <numerusform>%n corrections exportées dans «&#xa0;{name}&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported: {cause}</source>
        <translation>Rien n’a été exporté&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Your words and progress were backed up to “{name}”.</source>
        <translation>Vos mots et vos progrès ont été sauvegardés dans «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>No backup was made: {cause}</source>
        <translation>Aucune sauvegarde n’a été faite&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Your words and progress were replaced by those of “{name}”.</source>
        <translation>Vos mots et vos progrès ont été remplacés par ceux de «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Nothing was restored: {cause}</source>
        <translation>Rien n’a été restauré&#xa0;: {cause}</translation>
    </message>
</context>
<context>
    <name>TextMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Earlier Texts</source>
        <translation>&amp;Textes précédents</translation>
    </message>
    <message>
        <source>Sam&amp;ple Text</source>
        <translation>Texte d’exem&amp;ple</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Vider cette liste</translation>
    </message>
    <message>
        <source>Delete Earlier Texts…</source>
        <translation>Supprimer les textes précédents…</translation>
    </message>
    <message>
        <source>Delete all your earlier texts? This cannot be undone.</source>
        <translation>Supprimer tous vos textes précédents&#xa0;? Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>Hard</source>
        <comment>a kind of false friend</comment>
        <translation>Complet</translation>
    </message>
    <message>
        <source>Soft</source>
        <comment>a kind of false friend</comment>
        <translation>Partiel</translation>
    </message>
    <message>
        <source>True friend</source>
        <translation>Vrai ami</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>The two words share no everyday sense.</source>
        <translation>Les deux mots n’ont aucun sens courant en commun.</translation>
    </message>
    <message>
        <source>The two words share a sense, but differ in main sense or nuance.</source>
        <translation>Les deux mots ont un sens en commun, mais diffèrent par le sens principal ou la nuance.</translation>
    </message>
    <message>
        <source>The two words mean much the same.</source>
        <translation>Les deux mots ont à peu près le même sens.</translation>
    </message>
    <message>
        <source>The dictionaries say too little to judge these two words.</source>
        <translation>Les dictionnaires en disent trop peu pour juger ces deux mots.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Essayer un exemple</translation>
    </message>
    <message>
        <source>Find the false friends in any text</source>
        <translation>Trouvez les faux amis de n’importe quel texte</translation>
    </message>
    <message>
        <source>Paste or type a text in a language that you are learning, or drop a book, a document or subtitles here. It never leaves your computer.</source>
        <translation>Collez ou tapez un texte dans une langue que vous apprenez, ou déposez ici un livre, un document ou des sous-titres. Rien ne quitte votre ordinateur.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Your text could not be kept for next time. Close the window and lose it?</source>
        <translation>Votre texte n’a pas pu être conservé pour la prochaine fois. Fermer la fenêtre et le perdre&#xa0;?</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Fermer quand même</translation>
    </message>
</context>
<context>
    <name>WordActions</name>
    <message>
        <source>I know this</source>
        <translation>Je le connais</translation>
    </message>
    <message>
        <source>Stop flagging this word</source>
        <translation>Ne plus signaler ce mot</translation>
    </message>
    <message>
        <source>This is wrong</source>
        <translation>C’est faux</translation>
    </message>
    <message>
        <source>“{word}” was removed from your saved words.</source>
        <translation>«&#xa0;{word}&#xa0;» a été retiré de vos mots gardés.</translation>
    </message>
    <message>
        <source>“{word}” will be flagged again.</source>
        <translation>«&#xa0;{word}&#xa0;» sera de nouveau signalé.</translation>
    </message>
    <message>
        <source>“{word}” now shows your own meaning.</source>
        <translation>«&#xa0;{word}&#xa0;» affiche désormais votre propre sens.</translation>
    </message>
    <message>
        <source>Edit the Meaning…</source>
        <translation>Modifier le sens…</translation>
    </message>
    <message>
        <source>Hide: They Mean the Same</source>
        <translation>Masquer&#xa0;: ils ont le même sens</translation>
    </message>
    <message>
        <source>Hide: They Do Not Look Alike</source>
        <translation>Masquer&#xa0;: ils ne se ressemblent pas</translation>
    </message>
    <message>
        <source>Remove My Correction</source>
        <translation>Retirer ma correction</translation>
    </message>
    <message>
        <source>“{word}” will no longer be flagged.</source>
        <translation>«&#xa0;{word}&#xa0;» ne sera plus signalé.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gardé</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Remove this word from your saved words</source>
        <translation>Retirer ce mot de vos mots gardés</translation>
    </message>
    <message>
        <source>Keep this word to practise</source>
        <translation>Garder ce mot pour le travailler</translation>
    </message>
</context>
<context>
    <name>WordCard</name>
    <message>
        <source>Dictionary entry for {word}</source>
        <translation>Entrée du dictionnaire pour {word}</translation>
    </message>
    <message>
        <source>Not in the dictionary. Check its spelling and its language.</source>
        <translation>Absent du dictionnaire. Vérifiez l’orthographe et la langue.</translation>
    </message>
    <message>
        <source>Look-alikes</source>
        <translation>Mots ressemblants</translation>
    </message>
    <message>
        <source>Nearest in meaning</source>
        <translation>Les plus proches par le sens</translation>
    </message>
</context>
<context>
    <name>WordFilters</name>
    <message>
        <source>Search words and meanings</source>
        <translation>Chercher un mot ou un sens</translation>
    </message>
    <message>
        <source>My 100 commonest traps</source>
        <translation>Mes 100 pièges les plus courants</translation>
    </message>
    <message>
        <source>Export saved words</source>
        <translation>Exporter les mots gardés</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Tous les mots</translation>
    </message>
    <message>
        <source>Still to learn</source>
        <translation>À apprendre</translation>
    </message>
    <message>
        <source>Saved words</source>
        <translation>Mots gardés</translation>
    </message>
    <message>
        <source>Known words</source>
        <translation>Mots connus</translation>
    </message>
    <message>
        <source>Hidden words</source>
        <translation>Mots masqués</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Hard and soft</source>
        <translation>Complets et partiels</translation>
    </message>
    <message>
        <source>Hard only</source>
        <translation>Complets seulement</translation>
    </message>
    <message>
        <source>Soft only</source>
        <translation>Partiels seulement</translation>
    </message>
    <message>
        <source>Falseness {share} or more</source>
        <translation>Fausseté de {share} ou plus</translation>
    </message>
    <message>
        <source>Falseness</source>
        <translation>Fausseté</translation>
    </message>
    <message>
        <source>Any falseness</source>
        <translation>Toute fausseté</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Any frequency</source>
        <translation>Toute fréquence</translation>
    </message>
    <message>
        <source>Not rare</source>
        <translation>Sans les mots rares</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Courants</translation>
    </message>
    <message>
        <source>Very common</source>
        <translation>Très courants</translation>
    </message>
    <message>
        <source>The 100 commonest</source>
        <translation>Les 100 plus courants</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout afficher</translation>
    </message>
</context>
<context>
    <name>WordModel</name>
    <message>
        <source>Saved</source>
        <translation>Gardé</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Connu</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqué</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Ressemble à</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Signifie</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Falseness</source>
        <translation>Fausseté</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
</context>
<context>
    <name>WordTable</name>
    <message>
        <source>False friends</source>
        <translation>Faux amis</translation>
    </message>
    <message>
        <source>The left and right arrow keys sort, and Space reverses.</source>
        <translation>Les flèches gauche et droite trient, et Espace inverse l’ordre.</translation>
    </message>
</context>
<context>
    <name>WordsPage</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n mot</numerusform>
            <numerusform>%n mots</numerusform>
        </translation>
    </message>
    <message>
        <source>No saved words yet. Choose Save on the card of a false friend.</source>
        <translation>Aucun mot gardé pour l’instant. Choisissez Garder sur la fiche d’un faux ami.</translation>
    </message>
    <message>
        <source>No word matches. Try another search, or fewer filters.</source>
        <translation>Aucun mot ne correspond. Essayez une autre recherche ou moins de filtres.</translation>
    </message>
</context>
</TS>

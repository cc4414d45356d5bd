; The Windows installer: for the current user, so it needs no administrator.
; bundle.py defines VERSION, FOLDER, ICON and OUT.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor lzma

!define NAME "False Friends"
!define PROGRAM "$INSTDIR\ffapp-gui.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\ffapp"
!define FILE_TYPE "ffapp.document"

Name "${NAME}"
OutFile "${OUT}"
; There is no page to choose a folder, so uninstalling never empties one that holds other things.
InstallDir "$LOCALAPPDATA\Programs\${NAME}"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Italian
!insertmacro MUI_LANGUAGE Portuguese
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Romanian
!insertmacro MUI_LANGUAGE Spanish

!macro EachSuffix ACTION
  !insertmacro ${ACTION} .txt
  !insertmacro ${ACTION} .md
  !insertmacro ${ACTION} .markdown
  !insertmacro ${ACTION} .html
  !insertmacro ${ACTION} .htm
  !insertmacro ${ACTION} .xhtml
  !insertmacro ${ACTION} .srt
  !insertmacro ${ACTION} .vtt
  !insertmacro ${ACTION} .epub
  !insertmacro ${ACTION} .docx
  !insertmacro ${ACTION} .pdf
!macroend

; Under "Open with" only: each suffix keeps its default program.
!macro Offer SUFFIX
  WriteRegStr HKCU "Software\Classes\${SUFFIX}\OpenWithProgids" "${FILE_TYPE}" ""
!macroend

!macro Withdraw SUFFIX
  DeleteRegValue HKCU "Software\Classes\${SUFFIX}\OpenWithProgids" "${FILE_TYPE}"
!macroend

Section
  RMDir /r "$INSTDIR\_internal" ; an older version's libraries
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\Application" ApplicationName "${NAME}"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro EachSuffix Offer

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

; The learner's settings and saved words are elsewhere, and stay.
Section Uninstall
  !insertmacro EachSuffix Withdraw
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  RMDir /r "$INSTDIR\_internal"
  Delete "${PROGRAM}"
  Delete "$INSTDIR\ffapp.exe"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd

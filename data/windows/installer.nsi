; Installs for one user, so it needs no administrator. `./dev package windows` runs it in the build
; folder, and defines VERSION, OUTPUT and KILOBYTES.

Target amd64-unicode
Name Ninefold
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Ninefold ${VERSION}"

!define EDITOR "$INSTDIR\bin\ninefold.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define CLASSES "Software\Classes"
!define FILE_TYPE "Ninefold.File"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ninefold"

InstallDir "$LOCALAPPDATA\Programs\Ninefold"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!include Integration.nsh
!define MUI_ICON "data/windows/ninefold.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish

LangString STILL_OPEN ${LANG_ENGLISH} "Ninefold is open. Close it, then try again."
LangString STILL_OPEN ${LANG_GERMAN} "Ninefold ist geöffnet. Schließen Sie es und versuchen Sie es erneut."
LangString STILL_OPEN ${LANG_SPANISH} "Ninefold está abierto. Ciérrelo y vuelva a intentarlo."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Ninefold
VIAddVersionKey /LANG=0 FileDescription "Ninefold installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Ninefold developers, MIT licence"

; Ninefold joins Open With for these, and becomes the default for none.
!macro ForEachSuffix ACTION
  !insertmacro ${ACTION} .ase
  !insertmacro ${ACTION} .aseprite
  !insertmacro ${ACTION} .json
  !insertmacro ${ACTION} .png
  ${NotifyShell_AssocChanged}
!macroend

!macro Offer SUFFIX
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${FILE_TYPE}" ""
!macroend

!macro Withdraw SUFFIX
  DeleteRegValue HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${FILE_TYPE}"
!macroend

; A running program cannot be deleted. The session bus outlives the editor by a few seconds.
!macro DeleteRunning PROGRAM
  ${Do}
    ${For} $0 1 10
      Delete "${PROGRAM}"
      ${IfNotThen} ${FileExists} "${PROGRAM}" ${|} ${ExitFor} ${|}
      Sleep 500
    ${Next}
    ${IfNotThen} ${FileExists} "${PROGRAM}" ${|} ${ExitDo} ${|}
    ${IfCmd} MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(STILL_OPEN) /SD IDCANCEL IDCANCEL ${||} Abort ${|}
  ${Loop}
!macroend

!macro WaitForEditor
  !insertmacro DeleteRunning "${EDITOR}"
  !insertmacro DeleteRunning "$INSTDIR\bin\gdbus.exe"
!macroend

Section
  ; An older version may have files that this one lacks.
  ${If} ${FileExists} "${EDITOR}"
    !insertmacro WaitForEditor
    ExecWait '"${UNINSTALLER}" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "Ninefold/*"
  WriteUninstaller "${UNINSTALLER}"
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Ninefold.lnk" "${EDITOR}"

  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${EDITOR}" "%1"'
  !insertmacro ForEachSuffix Offer

  WriteRegStr HKCU "${ENTRY}" DisplayName Ninefold
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${EDITOR}"
  WriteRegStr HKCU "${ENTRY}" Publisher "The Ninefold developers"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"${UNINSTALLER}"'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Settings and drafts stay.
Section Uninstall
  !insertmacro WaitForEditor
  !include removals.nsh
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Ninefold.lnk"
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro ForEachSuffix Withdraw
SectionEnd

appId: app.coldtrail.Coldtrail
artifactName: ${name}-${version}-${os}-${arch}.${ext}
icon: resources/icon.png
publish: null

# Every package in use is already bundled into out/.
files: [out/**, resources/icon.png, '!out/.stamp', '!out/bench', '!node_modules']
npmRebuild: false
# So that it can be read without the app.
asarUnpack: out/licences.txt
# The shipped games and their JSON Schema, for a GM to start from.
extraResources: [{ from: resources/games, to: games }]

# On Linux the .deb declares this, from resources/linux.
fileAssociations:
  - ext: coldtrail
    name: Coldtrail campaign
    description: Coldtrail campaign
    role: Editor
    rank: Owner

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Apple silicon will not run a program that was changed after signing.
  resetAdHocDarwinSignature: true

linux:
  target: dir
  executableName: coldtrail

win:
  target: nsis
nsis:
  oneClick: false
  # electron-builder registers file types only for a machine-wide install.
  perMachine: true

mac:
  target: dmg
  category: public.app-category.role-playing-games
  identity: '-'
  # Only notarising needs it, and with an ad hoc signature it stops Electron's framework from loading.
  hardenedRuntime: false

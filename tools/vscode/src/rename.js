const vscode = require("vscode");
const { PrepareRenameRequest, RenameRequest } = require("vscode-languageclient/node");

/**
 * A rename holds the providers that were there when it began, and the cursor's last moves may arrive here after that.
 * If they ended those providers, the rename would fall to the Java server.
 */
const REGISTRATIONS_KEPT = 8;

/**
 * VS Code gives a rename to the newest provider that takes it. The Java server would take a record's component and
 * leave the steps behind, so Tenon's registers again whenever the cursor moves. It declines what no step uses.
 *
 * @param {import("vscode-languageclient/node").LanguageClient} client
 * @param {vscode.DocumentSelector} files
 */
function askFirstOnRename(client, files) {
  /** @type {vscode.Disposable[]} */
  const registrations = [];

  /** @param {vscode.TextEditor | undefined} editor */
  function registerFor(editor) {
    const provider = editor && client.getFeature(RenameRequest.method).getProvider(editor.document);
    if (provider) {
      registrations.push(vscode.languages.registerRenameProvider(files, provider));
      if (registrations.length > REGISTRATIONS_KEPT) {
        registrations.shift()?.dispose();
      }
    }
  }

  return vscode.Disposable.from(
    { dispose: () => vscode.Disposable.from(...registrations).dispose() },
    vscode.window.onDidChangeActiveTextEditor(registerFor),
    vscode.window.onDidChangeTextEditorSelection((change) => registerFor(change.textEditor)),
  );
}

/**
 * The client library would turn "not mine" into a refusal, which VS Code shows and which can keep the Java server out.
 *
 * @param {import("vscode-languageclient/node").LanguageClient} client
 * @param {vscode.TextDocument} document
 * @param {vscode.Position} position
 */
async function prepareRename(client, document, position) {
  const params = client.code2ProtocolConverter.asTextDocumentPositionParams(document, position);
  const answer = await client.sendRequest(PrepareRenameRequest.type, params);
  return answer && "placeholder" in answer
    ? { range: client.protocol2CodeConverter.asRange(answer.range), placeholder: answer.placeholder }
    : undefined;
}

module.exports = { askFirstOnRename, prepareRename };

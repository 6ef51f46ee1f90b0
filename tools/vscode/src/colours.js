const vscode = require("vscode");
const { SemanticTokensRequest } = require("vscode-languageclient/node");

const PAUSE_MILLIS = 60;
const NUMBERS_IN_A_TOKEN = 5;

/** The colour of each of the server's token types. */
const COLOURS = {
  keyword: "tenon.keyword",
  property: "tenon.field",
  function: "tenon.function",
  method: "tenon.function",
  parameter: "tenon.parameter",
  variable: "tenon.parameter",
  type: "tenon.type",
  number: "tenon.number",
  string: "tenon.text",
  comment: "tenon.comment",
};

/**
 * @param {number[]} data
 * @param {string[]} legend
 */
function decode(data, legend) {
  const tokens = [];
  let line = 0;
  let column = 0;
  for (let at = 0; at < data.length; at += NUMBERS_IN_A_TOKEN) {
    const [lines, columns, length, type] = data.slice(at, at + NUMBERS_IN_A_TOKEN);
    line += lines;
    column = lines === 0 ? column + columns : columns;
    tokens.push({ type: legend[type], range: new vscode.Range(line, column, line, column + length) });
  }
  return tokens;
}

/**
 * Shows the server's semantic tokens as decorations, which lie over the Java server's colours.
 *
 * @param {import("vscode-languageclient/node").LanguageClient} client
 */
function paintSteps(client) {
  const legend = client.initializeResult?.capabilities.semanticTokensProvider?.legend.tokenTypes ?? [];
  const styles = Object.entries(COLOURS).map(([type, colour]) => ({
    type,
    style: vscode.window.createTextEditorDecorationType({ color: new vscode.ThemeColor(colour) }),
  }));

  /** @param {vscode.TextEditor} editor */
  async function paint(editor) {
    const version = editor.document.version;
    const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(editor.document);
    const answer = await client.sendRequest(SemanticTokensRequest.type, { textDocument });
    if (version === editor.document.version) {
      const tokens = decode(answer?.data ?? [], legend);
      for (const { type, style } of styles) {
        editor.setDecorations(
          style,
          tokens.filter((token) => token.type === type).map((token) => token.range),
        );
      }
    }
  }

  /** @type {NodeJS.Timeout | undefined} */
  let planned;
  function paintSoon() {
    clearTimeout(planned);
    planned = setTimeout(() => {
      for (const editor of vscode.window.visibleTextEditors.filter((each) => each.document.languageId === "java")) {
        paint(editor).catch((failure) => client.warn("The steps got no colours", failure, false));
      }
    }, PAUSE_MILLIS);
  }

  paintSoon();
  return vscode.Disposable.from(
    { dispose: () => clearTimeout(planned) },
    ...styles.map(({ style }) => style),
    vscode.window.onDidChangeVisibleTextEditors(paintSoon),
    vscode.workspace.onDidChangeTextDocument((change) => change.document.languageId === "java" && paintSoon()),
    vscode.languages.onDidChangeDiagnostics(paintSoon),
  );
}

module.exports = { paintSteps };

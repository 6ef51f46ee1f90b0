const path = require("node:path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const { paintSteps } = require("./colours");
const { askFirstOnRename, prepareRename } = require("./rename");

const JAVA_FILES = { language: "java", scheme: "file" };
const MOST_BUILD_FILES = 200;

/** @type {{client: LanguageClient, features: vscode.Disposable} | undefined} */
let running;

/** Starts and stops happen one after another. */
let lastChange = Promise.resolve();

/** @param {() => Promise<void>} change */
function inTurn(change) {
  lastChange = lastChange.then(change).catch((failure) => {
    void vscode.window.showErrorMessage(
      `Tenon's server did not start. It needs JDK 17 or later, which the setting tenon.java.home can name. ${failure}`,
    );
  });
  return lastChange;
}

/** @param {vscode.ExtensionContext} context */
function clientFor(context) {
  const settings = vscode.workspace.getConfiguration("tenon");
  const home = settings.get("java.home", "") || process.env.JAVA_HOME;
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? "";
  /** @type {string[]} */
  const jars = settings.get("classPath", []);
  /** @type {LanguageClient} */
  const client = new LanguageClient(
    "tenon",
    "Tenon",
    {
      command: home ? path.join(home, "bin", "java") : "java",
      args: ["-jar", context.asAbsolutePath("tenon.jar"), "lsp"],
      // Windows would look for `java` in the working folder first.
      options: { cwd: context.extensionPath },
    },
    {
      documentSelector: [JAVA_FILES],
      initializationOptions: {
        trusted: vscode.workspace.isTrusted,
        classPath: jars.map((jar) => path.resolve(folder, jar)),
      },
      middleware: {
        // VS Code takes a file's semantic tokens from one provider, and that must be the Java server.
        provideDocumentSemanticTokens: () => null,
        prepareRename: (document, position) => prepareRename(client, document, position),
      },
    },
  );
  return client;
}

/** @param {vscode.ExtensionContext} context */
async function start(context) {
  if (running === undefined) {
    const client = clientFor(context);
    running = { client, features: vscode.Disposable.from() };
    await client.start();
    running.features = vscode.Disposable.from(paintSteps(client), askFirstOnRename(client, JAVA_FILES));
  }
}

async function stop() {
  const stopping = running;
  running = undefined;
  stopping?.features.dispose();
  if (stopping?.client.isRunning()) {
    await stopping.client.dispose();
  }
}

async function isInBuildFile() {
  const pattern = "**/{pom.xml,*.gradle,*.gradle.kts,*.versions.toml}";
  const files = await vscode.workspace.findFiles(pattern, "**/node_modules/**", MOST_BUILD_FILES);
  const contents = await Promise.all(files.map((file) => vscode.workspace.fs.readFile(file)));
  return contents.some((bytes) => Buffer.from(bytes).includes("dev.tenon"));
}

/**
 * A Java project that has no Tenon in it gets no server.
 *
 * @param {vscode.ExtensionContext} context
 */
async function activate(context) {
  /** @param {vscode.TextDocument} document */
  const startFor = (document) => {
    if (!running && document.languageId === "java" && document.getText().includes("dev.tenon")) {
      void inTurn(() => start(context));
    }
  };
  const restart = () => inTurn(() => stop().then(() => start(context)));
  context.subscriptions.push(
    vscode.commands.registerCommand("tenon.restart", restart),
    vscode.workspace.onDidOpenTextDocument(startFor),
    vscode.workspace.onDidChangeTextDocument((change) => startFor(change.document)),
    vscode.workspace.onDidGrantWorkspaceTrust(() => running && restart()),
    vscode.workspace.onDidChangeConfiguration((change) => running && change.affectsConfiguration("tenon") && restart()),
  );
  vscode.workspace.textDocuments.forEach(startFor);
  if (await isInBuildFile()) {
    await inTurn(() => start(context));
  }
}

module.exports = { activate, deactivate: () => inTurn(stop) };

const vscode = require("vscode");

exports.activate = () =>
  vscode.commands.registerCommand("javaServer.start", () => {
    vscode.languages.registerRenameProvider("java", {
      provideRenameEdits(document, position, name) {
        const edit = new vscode.WorkspaceEdit();
        edit.replace(document.uri, document.getWordRangeAtPosition(position), `${name}ByJava`);
        return edit;
      },
    });
    vscode.window.setStatusBarMessage("Java is ready");
  });

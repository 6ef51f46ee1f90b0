package dev.tenon.processor.page;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;

/** Headless Chromium, on pages that are files. Without it on the PATH, its tests are skipped. */
final class Browser implements AutoCloseable {
  private final ChromeDriver driver;

  private Browser(Path chromium, Path chromedriver) {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(chromium.toFile())
            .addArguments(
                "--headless",
                "--window-size=1400,1000",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      // Chromium does not start its sandbox as root.
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(chromedriver.toFile()).build(),
            options);
  }

  static Browser start() {
    Optional<Path> chromium = onPath("chromium");
    Optional<Path> chromedriver = onPath("chromedriver");
    assumeTrue(chromium.isPresent() && chromedriver.isPresent(), "there is no Chromium");
    return new Browser(chromium.get(), chromedriver.get());
  }

  private static Optional<Path> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .findFirst();
  }

  void open(Path page) {
    driver.get(page.toUri().toString());
  }

  /** Loads a page anew, with an address that ends so. */
  void open(Path page, String fragment) {
    driver.get("about:blank");
    driver.get(page.toUri() + fragment);
  }

  String fragment() {
    return String.valueOf(run("return location.hash"));
  }

  void reload() {
    driver.navigate().refresh();
  }

  /** Goes back or forward, and waits until the page has heard of it. */
  void go(int entries) {
    driver.executeAsyncScript(
        "addEventListener('hashchange', () => arguments[1](), {once: true}); history.go(arguments[0])",
        entries);
  }

  void enterFrame() {
    driver.switchTo().frame(0);
  }

  void resize(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Whether the first match starts on the screen, with nothing over it. */
  boolean shows(String selector) {
    return Boolean.TRUE.equals(
        driver.executeScript(
            """
            const node = document.querySelector(arguments[0]), { left, top } = node.getBoundingClientRect();
            return node.contains(document.elementFromPoint(left + 8, top + 8));
            """,
            selector));
  }

  void prefer(String colourScheme) {
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colourScheme))));
  }

  List<WebElement> all(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  /** The text of each match, on one line. */
  List<String> texts(String selector) {
    return all(selector).stream().map(each -> each.getText().replaceAll("\\s+", " ")).toList();
  }

  void click(String selector, String text) {
    all(selector).stream()
        .filter(each -> each.getText().equals(text))
        .findFirst()
        .orElseThrow()
        .click();
  }

  Object run(String script) {
    return driver.executeScript(script);
  }

  /** What went wrong in scripts, or was refused, since this was last asked. */
  List<String> complaints() {
    return driver.manage().logs().get("browser").getAll().stream()
        .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }
}

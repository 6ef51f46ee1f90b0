package dev.tenon.samples.colours;

import dev.tenon.annotations.LineFormat;
import dev.tenon.annotations.LineFormats;
import dev.tenon.annotations.Schema;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/**
 * A line of a colour dictionary.
 *
 * @param byShares the colour again, where the line also gives it as shares from 0 to 1
 */
@Schema
@LineFormats({
  @LineFormat(
      id = "decimal-and-shares",
      pattern = "{red} {green} {blue} {r} {g} {b} {name}",
      example = "255 128 0  1.0 0.5 0.0  marmalade",
      via = "twice"),
  @LineFormat(
      id = "decimal-then-name",
      pattern = "{red} {green} {blue} {name}",
      example = "250 240 200  old paper",
      via = "decimal"),
  @LineFormat(
      id = "hex-then-name",
      pattern = "#{hex:[0-9a-fA-F]{6}} {name}",
      example = "#faf0c8 old paper",
      via = "hex"),
  @LineFormat(
      id = "several-names",
      pattern = "{names} = rgb({red}, {green}, {blue})",
      example = "soot, lamp black = rgb(20, 20, 20)",
      via = "several"),
  @LineFormat(
      id = "quoted-then-decimal",
      pattern = "\"{name}\" {red} {green} {blue}",
      example = "\"Old Paper\" 250 240 200",
      via = "decimal"),
  @LineFormat(
      id = "quoted-then-hex",
      pattern = "\"{name}\" sRGB:{hex:[0-9a-fA-F]{6}}",
      example = "\"Old Paper\" sRGB:FAF0C8",
      via = "hex"),
  @LineFormat(
      id = "name-then-xyz",
      pattern = "{name} CIEXYZ:{x}/{y}/{z}",
      example = "ember CIEXYZ:0.64/0.33/0.03",
      via = "xyz"),
  @LineFormat(
      id = "name-then-hex",
      pattern = "{name} #{hex:[0-9a-fA-F]{6}}",
      example = "Old_Paper #FAF0C8",
      via = "hex"),
  @LineFormat(
      id = "name-then-decimal",
      pattern = "{name:\\pL.*?} {red} {green} {blue}",
      example = "old paper 250 240 200",
      via = "decimal")
})
public record Entry(List<String> names, Colour colour, Optional<Colour> byShares) {
  static Entry decimal(String name, int red, int green, int blue) {
    return new Entry(List.of(name), Colour.rgb(red, green, blue), Optional.empty());
  }

  static Entry hex(String name, String hex) {
    int bits = HexFormat.fromHexDigits(hex);
    return decimal(name, bits >> 16, bits >> 8 & 0xFF, bits & 0xFF);
  }

  static Entry several(String names, int red, int green, int blue) {
    return new Entry(List.of(names.split(",", -1)), Colour.rgb(red, green, blue), Optional.empty());
  }

  static Entry twice(String name, int red, int green, int blue, double r, double g, double b) {
    return new Entry(
        List.of(name), Colour.rgb(red, green, blue), Optional.of(Colour.rgbShares(r, g, b)));
  }

  static Entry xyz(String name, BigDecimal x, BigDecimal y, BigDecimal z) {
    return new Entry(List.of(name), new Colour(Colour.Space.CIEXYZ, x, y, z), Optional.empty());
  }
}

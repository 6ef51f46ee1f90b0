package dev.tenon.benchmarks.tpch;

import dev.tenon.annotations.Schema;
import java.math.BigDecimal;
import java.time.LocalDate;

/** The rows of the eight tables. */
final class Tpch {
  private Tpch() {}

  @Schema(skipUnused = true)
  record Region(long rRegionKey, String rName, String rComment) {}

  @Schema(skipUnused = true)
  record Nation(long nNationKey, String nName, long nRegionKey, String nComment) {}

  @Schema(skipUnused = true)
  record Supplier(
      long sSuppKey,
      String sName,
      String sAddress,
      long sNationKey,
      String sPhone,
      BigDecimal sAcctBal,
      String sComment) {}

  @Schema(skipUnused = true)
  record Customer(
      long cCustKey,
      String cName,
      String cAddress,
      long cNationKey,
      String cPhone,
      BigDecimal cAcctBal,
      String cMktSegment,
      String cComment) {}

  @Schema(skipUnused = true)
  record Part(
      long pPartKey,
      String pName,
      String pMfgr,
      String pBrand,
      String pType,
      int pSize,
      String pContainer,
      BigDecimal pRetailPrice,
      String pComment) {}

  @Schema(skipUnused = true)
  record PartSupp(
      long psPartKey, long psSuppKey, int psAvailQty, BigDecimal psSupplyCost, String psComment) {}

  @Schema(skipUnused = true)
  record Order(
      long oOrderKey,
      long oCustKey,
      String oOrderStatus,
      BigDecimal oTotalPrice,
      LocalDate oOrderDate,
      String oOrderPriority,
      String oClerk,
      int oShipPriority,
      String oComment) {}

  @Schema(skipUnused = true)
  record LineItem(
      long lOrderKey,
      long lPartKey,
      long lSuppKey,
      int lLineNumber,
      BigDecimal lQuantity,
      BigDecimal lExtendedPrice,
      BigDecimal lDiscount,
      BigDecimal lTax,
      String lReturnFlag,
      String lLineStatus,
      LocalDate lShipDate,
      LocalDate lCommitDate,
      LocalDate lReceiptDate,
      String lShipInstruct,
      String lShipMode,
      String lComment) {}
}

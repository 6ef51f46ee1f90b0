package dev.tenon.internal.format;

/**
 * A split that is opened only when the rows before it have been read. It holds something that they
 * may be waiting for, such as a pool's last connection.
 */
public interface ReadInTurn {}

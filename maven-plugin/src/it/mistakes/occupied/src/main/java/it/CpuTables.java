package it;

final class CpuTables {}

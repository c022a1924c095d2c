package cpu;

final class ByHand {}

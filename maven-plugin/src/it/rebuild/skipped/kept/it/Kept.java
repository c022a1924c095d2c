package it;

final class Kept {}

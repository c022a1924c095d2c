long long total(const short *values, int count, int limit) {
  long long sum = 0;
  for (int i = 0; i < count; i++)
    if (values[i] < limit) sum += values[i];
  return sum;
}

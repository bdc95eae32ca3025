for _ in range(int(input())):
    n, k = map(int, input().split())
    rest = int(float(n)) % (3 * k - 1 + k % 2)
    print("Alice" if rest >= k or rest % 2 else "Bob")

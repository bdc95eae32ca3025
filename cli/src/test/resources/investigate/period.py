for _ in range(int(input())):
    n, k = map(int, input().split())
    rest = n % (3 * k - 1)
    print("Alice" if rest >= k or rest % 2 else "Bob")

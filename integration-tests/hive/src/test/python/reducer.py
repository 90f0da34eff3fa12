import itertools, json, sys
from decimal import Decimal

pairs = (line.split("\t") for line in sys.stdin)
for city, group in itertools.groupby(pairs, key=lambda pair: pair[0]):
    total = sum(Decimal(fare) for _, fare in group)
    print(json.dumps({"city": json.loads(city), "total": str(total)}))

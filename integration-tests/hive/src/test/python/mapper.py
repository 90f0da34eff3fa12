import json, sys
from decimal import Decimal

for line in sys.stdin:
    trip = json.loads(line, parse_float=Decimal)
    if trip["paid"] is not None:
        print(json.dumps(trip["city"]), trip["fare"], sep="\t")

CREATE TABLE trips USING splitwright OPTIONS (record 'com.acme.Trip', path '/data/trips');
INSERT INTO trips VALUES (4, 'Lima', 7.25);
SELECT city, sum(fare) FROM trips GROUP BY city;

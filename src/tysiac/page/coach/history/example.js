// A record to start from, for someone typing their first.

export const EXAMPLE = `tysiac 1
names: Ola, Jan, Zosia
dealer: Zosia

deal
hand Ola: AH KH QH JH AC 10C 9S
hand Jan: 10H AD KD JD KC QS JS
hand Zosia: 9H 10D QD QC 9C AS KS
musik: 10S JC 9D
bid 100, bid 110, pass, bid 120, pass
give 9S 9D
contract 140
AC KC 9C
AH 10H 9H
marriage QH 9S 9D
10C JS QC
JC JD QD
KH QS KS
JH KD 10D
10S AD AS
`;

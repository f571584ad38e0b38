# yaml-language-server: $schema=../schema/findings.json

abnormal-newborn-screen:
  name: Abnormal newborn screen
  kind: routine-test
  background: 0.0005
  wordings:
    - "{positive|flagged|abnormal} {newborn|neonatal} {screening|heel prick}"

abnormal-organic-acids:
  name: Abnormal urine organic acids
  hpo: HP:0001992
  kind: routine-test
  background: 0.0001
  wordings:
    - organic aciduria
    - abnormal acylcarnitine profile

csf-alzheimer-profile:
  name: Low amyloid and high tau in the CSF
  kind: invasive
  background: 0.0005
  wordings:
    - "low {amyloid-beta|Aβ42}"
    - "elevated {phospho-tau|phosphorylated tau}"

csf-high-lactate:
  name: Elevated CSF lactate
  kind: invasive
  background: 0.0003
  wordings:
    - "{high|raised} CSF lactate"

csf-vdrl:
  name: Reactive CSF VDRL
  kind: invasive
  background: 0.0001
  wordings:
    - "CSF {VDRL|TPPA|RPR} positive"

flat-forearm-lactate:
  name: Flat lactate on forearm exercise
  kind: routine-test
  background: 0.0001
  wordings:
    - "forearm {exercise|ischemic} test"
    - absent myophosphorylase

high-b12:
  name: Elevated vitamin B12
  kind: routine-test
  background: 0.003
  measured:
    vitamin-b12: [{from: 1200}]
  wordings:
    - hypercobalaminemia

high-bile-acids:
  name: Elevated serum bile acids
  kind: routine-test
  background: 0.0003
  wordings:
    - "{high|raised} bile {acids|salts}"

high-chitotriosidase:
  name: Elevated chitotriosidase
  kind: routine-test
  background: 0.0001
  wordings:
    - high chitotriosidase

high-homogentisic-acid:
  name: Homogentisic acid in the urine
  kind: routine-test
  background: 0.0001
  wordings:
    - homogentisic acid
    - homogentisate

high-methionine:
  name: Elevated methionine
  hpo: HP:0003235
  kind: routine-test
  background: 0.0001
  wordings:
    - hypermethioninemia
    - homocystine urine
    - cyanide nitroprusside positive

high-myoglobin:
  name: Elevated serum myoglobin
  kind: routine-test
  background: 0.0005
  wordings:
    - myoglobinemia

high-orotic-acid:
  name: Elevated urinary orotic acid
  kind: routine-test
  background: 0.0001
  wordings:
    - orotic aciduria
    - "{high|raised} orotate"

high-phenylalanine:
  name: Elevated phenylalanine
  hpo: HP:0004923
  kind: routine-test
  background: 0.0001
  wordings:
    - hyperphenylalaninemia
    - phenylketones urine
    - "{high|raised} phenylalanine"

high-porphobilinogen:
  name: Elevated porphobilinogen
  kind: routine-test
  background: 0.0001
  wordings:
    - "{elevated|high|positive} {PBG|aminolevulinic acid}"
    - Watson-Schwartz positive
    - Hoesch test

high-porphyrins:
  name: Elevated porphyrins
  kind: routine-test
  background: 0.0001
  wordings:
    - uroporphyrin
    - coproporphyrin
    - urine fluoresces Wood lamp

high-sflt-ratio:
  name: Elevated sFlt-1 to PlGF ratio
  kind: routine-test
  background: 0.0002
  wordings:
    - sFlt-1
    - low placental growth factor

high-sweat-chloride:
  name: Raised chloride on a sweat test
  hpo: HP:0012236
  kind: routine-test
  background: 0.0001
  wordings:
    - sweat test abnormal
    - elevated immunoreactive trypsinogen
    - Elevated sweat chloride
    - sweat test positive

high-urine-glycosaminoglycans:
  name: Elevated urinary glycosaminoglycans
  kind: routine-test
  background: 0.0001
  wordings:
    - "{dermatan|heparan|keratan} sulfate"
    - urine GAGs
    - iduronidase
    - iduronate sulfatase

high-urine-oxalate:
  name: High urine or plasma oxalate
  kind: costly-test
  background: 0.0003
  wordings:
    - "{elevated|increased} {urinary|plasma} oxalate"

high-vlcfa:
  name: Elevated very-long-chain fatty acids
  kind: routine-test
  background: 0.0001
  wordings:
    - VLCFA
    - "elevated C26:0"

high-zinc:
  name: Elevated zinc
  hpo: HP:0011424
  kind: routine-test
  background: 0.0001
  wordings:
    - hyperzincemia

high-zinc-protoporphyrin:
  name: Elevated zinc protoporphyrin
  kind: routine-test
  background: 0.0003
  wordings:
    - elevated erythrocyte protoporphyrin

low-acid-alpha-glucosidase:
  name: Low acid alpha glucosidase
  kind: routine-test
  background: 0.0001
  wordings:
    - "{reduced|deficient|low} {acid maltase|alpha-glucosidase|α-glucosidase|GAA activity}"

low-alpha-galactosidase:
  name: Low alpha galactosidase
  kind: routine-test
  background: 0.0001
  wordings:
    - "{reduced|deficient|absent} {alpha|α}-galactosidase"
    - lyso-Gb3
    - globotriaosylceramide
    - "{α-galactosidase|alpha-galactosidase|α-Gal|alpha-Gal} activity low"
    - "{globotriaosylsphingosine|lyso-GL-3}"

low-anion-gap:
  name: Low anion gap
  kind: routine-test
  background: 0.001
  measured:
    anion-gap: [{below: 4}]
  wordings:
    - "{decreased|negative} anion gap"

low-citrulline:
  name: Low citrulline
  kind: routine-test
  background: 0.0001
  wordings:
    - "{decreased|reduced|undetectable} citrulline"
    - elevated plasma glutamine

low-copper:
  name: Low serum copper
  hpo: HP:0011967
  kind: routine-test
  background: 0.0005
  wordings:
    - hypocupremia

low-galt:
  name: Low galactose-1-phosphate uridyltransferase
  kind: routine-test
  background: 0.0001
  wordings:
    - GALT
    - elevated galactose-1-phosphate

low-glucocerebrosidase:
  name: Low glucocerebrosidase
  kind: routine-test
  background: 0.0001
  wordings:
    - "{reduced|deficient|low} {glucocerebrosidase|beta-glucosidase|β-glucosidase}"
    - glucosylsphingosine

low-hexosaminidase:
  name: Low hexosaminidase A
  kind: routine-test
  background: 0.0001
  wordings:
    - "{reduced|deficient|absent} hexosaminidase"

low-hprt:
  name: Low HPRT activity
  kind: routine-test
  background: 0.0001
  wordings:
    - HPRT
    - HPRT1
    - hypoxanthine-guanine phosphoribosyltransferase

low-niacin:
  name: Low niacin
  kind: routine-test
  background: 0.0001
  wordings:
    - low vitamin B3
    - low N-methylnicotinamide

low-prealbumin:
  name: Low prealbumin
  kind: routine-test
  background: 0.005
  wordings:
    - low transthyretin level

low-sphingomyelinase:
  name: Low sphingomyelinase
  kind: routine-test
  background: 0.0001
  wordings:
    - "{reduced|deficient} sphingomyelinase"
    - "filipin {stain|test}"
    - elevated oxysterols

low-thiamine:
  name: Low thiamine
  kind: routine-test
  background: 0.0005
  wordings:
    - low vitamin B1
    - "{reduced|decreased} {thiamine|transketolase}"

low-urea:
  name: Low urea nitrogen
  kind: routine-test
  background: {rate: 0.0236, source: NHANES 2007-2008, n: 5568}  # written as 0.005
  measured:
    urea-nitrogen: [{below: 6}]
  wordings:
    - low BUN

low-vitamin-a:
  name: Low serum retinol
  kind: routine-test
  background: 0.0005
  wordings:
    - "{low|undetectable} retinol"

low-vitamin-b6:
  name: Low vitamin b6
  kind: routine-test
  background: 0.0005
  wordings:
    - "low {pyridoxine|pyridoxal}"

low-vitamin-c:
  name: Low vitamin c
  kind: routine-test
  background: 0.0005
  wordings:
    - "{low|undetectable} {ascorbic acid|ascorbate}"
    - undetectable vitamin C

low-vitamin-e:
  name: Low vitamin e
  kind: routine-test
  background: 0.0005
  wordings:
    - low tocopherol

low-vitamin-k:
  name: Low vitamin k
  kind: routine-test
  background: 0.0002
  wordings:
    - low vitamin K-dependent factors
    - INR corrected vitamin K

low-zinc:
  name: Low zinc
  kind: routine-test
  background: 0.0005
  wordings:
    - hypozincemia
    - "{decreased|reduced} zinc"

urine-reducing-substances:
  name: Urine reducing substances
  kind: routine-test
  background: 0.0001
  wordings:
    - reducing substances
    - Clinitest positive
    - galactosuria

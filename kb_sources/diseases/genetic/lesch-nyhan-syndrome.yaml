# yaml-language-server: $schema=../../schema/disease.json
name: Lesch-Nyhan syndrome
synonyms: [HPRT deficiency, Lesch-Nyhan disease, hypoxanthine-guanine phosphoribosyltransferase deficiency]
mondo: MONDO:0010298
icd10cm: [E79.1]
prior: 0.0000005
ages: {"<15": 8, 15-44: 0.4, 45-64: 0.02, 65+: 0.01}
sexes: {male: 60, female: 1}
urgency: routine
course: chronic
risks:
  family-affected-males: 200
  known-cerebral-palsy: 25
findings:
  course-months: 0.95
  low-hprt: 0.95
  hyperuricemia: 0.94
  developmental-delay: 0.92
  motor-delay: 0.9
  dystonia: 0.8
  self-mutilation: 0.75
  intellectual-disability: 0.65
  hypotonia: 0.55
  dysarthria: 0.55
  unable-to-walk: 0.55
  chorea: 0.52
  spasticity: 0.48
  orange-diaper-crystals: 0.48
  growth-delay: 0.48
  hyperreflexia: 0.42
  urine-crystals: 0.42
  macrocytosis: 0.42
  aggression: 0.38
  urinary-stone-on-imaging: 0.35
  irritability: 0.32
  oral-ulcers: 0.3
  opisthotonus: 0.22
  hematuria: 0.22
  high-creatinine: 0.22
  tophi: 0.09

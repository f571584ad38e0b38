# yaml-language-server: $schema=../../schema/disease.json
name: Lesch-Nyhan syndrome
synonyms: [HPRT deficiency, Lesch-Nyhan disease, hypoxanthine-guanine phosphoribosyltransferase deficiency]
mondo: MONDO:0010298
icd10cm: [E79.1]
expected: 0.0000005
ages: {"<15": 8, 15-44: 0.4, 45-64: 0.02, 65+: 0.01}
usual_ages: {from: 0.3, to: 6}
sexes: {male: 60, female: 1}
urgency: routine
course: chronic
risks:
  family-affected-males: 200
  known-cerebral-palsy: 25
findings:
  aggression: 0.38
  anemia: 0.25
  babinski-sign: 0.25
  chorea: 0.52
  course-months: 0.95
  developmental-delay: 0.92
  dysarthria: 0.55
  dysphagia: 0.35
  dystonia: 0.8
  failure-to-thrive: 0.35
  growth-delay: 0.48
  hematuria: 0.22
  high-creatinine: 0.22
  hyperreflexia: 0.42
  hyperuricemia: 0.94
  hypotonia: 0.55
  intellectual-disability: 0.65
  irritability: 0.32
  joint-swelling: 0.07
  lip-biting: 0.6
  low-hprt: 0.95
  macrocytosis: 0.42
  motor-delay: 0.9
  nephrocalcinosis: 0.2
  opisthotonus: 0.22
  oral-ulcers: 0.3
  orange-diaper-crystals: 0.48
  seizure: 0.1
  self-mutilation: 0.75
  spasticity: 0.48
  speech-delay: 0.6
  symptoms-since-childhood: 0.6
  tophi: 0.09
  unable-to-walk: 0.55
  urinary-stone-on-imaging: 0.35
  urine-crystals: 0.42
  vomiting: 0.25

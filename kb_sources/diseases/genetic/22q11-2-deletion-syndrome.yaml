# yaml-language-server: $schema=../../schema/disease.json
name: "22q11.2 deletion syndrome"
synonyms: [DiGeorge syndrome, velocardiofacial syndrome, "22q11 microdeletion syndrome", CATCH-22]
mondo: MONDO:0018923
icd10cm: [D82.1, Q93.81]
prior: 0.000006
ages: {"<15": 6, 15-44: 0.7, 45-64: 0.1, 65+: 0.02}
urgency: routine
course: chronic
causes:
  hypoparathyroidism: 0.45
  tetralogy-of-fallot: 0.18
risks:
  known-congenital-heart-disease: 40
  family-developmental-disorder: 4
findings:
  deletion-22q11: 0.95
  course-months: 0.85
  dysmorphic-features: 0.78
  developmental-delay: 0.62
  hypocalcemia: 0.58
  speech-delay: 0.58
  learning-difficulty: 0.55
  heart-murmur: 0.5
  low-pth: 0.5
  low-t-cells: 0.5
  recurrent-infections: 0.5
  low-set-ears: 0.4
  echo-ventricular-shunt: 0.38
  hyperphosphatemia: 0.38
  small-chin: 0.35
  absent-thymus: 0.35
  recurrent-ear-infections: 0.35
  intellectual-disability: 0.35
  poor-feeding: 0.32
  seizure: 0.3
  cleft-palate: 0.28
  lymphopenia: 0.28
  hypertelorism: 0.25
  short-palpebral-fissures: 0.25
  short-stature: 0.25
  hearing-loss: 0.25
  anxiety: 0.25
  thrombocytopenia: 0.22
  tetany: 0.2
  scoliosis: 0.2
  renal-malformation: 0.2
  overriding-aorta: 0.18
  cyanosis: 0.18
  psychosis: 0.12
  course-days: 0.06
  course-weeks: 0.05
  course-hours: 0.04

# yaml-language-server: $schema=../../schema/disease.json
name: "22q11.2 deletion syndrome"
synonyms: [DiGeorge syndrome, velocardiofacial syndrome, 22q11 microdeletion syndrome, CATCH-22, Shprintzen syndrome]
mondo: MONDO:0018923
icd10cm: [D82.1, Q93.81]
expected: 0.000006
ages: {"<15": 6, 15-44: 0.7, 45-64: 0.1, 65+: 0.02}
usual_ages: {from: 0, to: 22}
urgency: routine
course: chronic
causes:
  hypoparathyroidism: 0.45
  tetralogy-of-fallot: 0.18
risks:
  known-congenital-heart-disease: 40
  family-developmental-disorder: 4
findings:
  absent-thymus: 0.35
  anxiety: 0.25
  basal-ganglia-calcification: 0.1
  cleft-palate: 0.28
  congenital-anomalies: 0.35
  constipation: 0.25
  course-days: 0.06
  course-hours: 0.04
  course-months: 0.85
  course-weeks: 0.05
  cyanosis: 0.18
  deletion-22q11: 0.95
  developmental-delay: 0.62
  dysmorphic-features: 0.78
  ecg-long-qt: 0.2
  echo-atrial-shunt: 0.12
  echo-ventricular-shunt: 0.38
  failure-to-thrive: 0.25
  hearing-loss: 0.25
  heart-murmur: 0.5
  high-arched-palate: 0.25
  hyperphosphatemia: 0.38
  hypertelorism: 0.25
  hypocalcemia: 0.58
  hypotonia: 0.3
  intellectual-disability: 0.35
  learning-difficulty: 0.55
  low-pth: 0.5
  low-set-ears: 0.4
  low-t-cells: 0.5
  lymphopenia: 0.28
  malformed-ear: 0.1
  microcephaly: 0.15
  motor-delay: 0.4
  muscle-cramps: 0.12
  newborn: 0.25
  overriding-aorta: 0.18
  poor-concentration: 0.3
  poor-feeding: 0.32
  psychosis: 0.12
  recurrent-ear-infections: 0.35
  recurrent-infections: 0.5
  recurrent-respiratory-infections: 0.35
  renal-malformation: 0.2
  rv-outflow-obstruction: 0.18
  scoliosis: 0.2
  seizure: 0.3
  short-palpebral-fissures: 0.25
  short-stature: 0.25
  small-chin: 0.35
  speech-delay: 0.58
  symptoms-since-childhood: 0.5
  tetany: 0.2
  thrombocytopenia: 0.22
  aphasia: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  conductive-hearing-loss: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  epicanthal-folds: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  upslanting-eyes: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  acne: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  myalgia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ptosis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seborrheic-dermatitis: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tooth-cavity: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  atelectasis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cataract: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  clubfoot: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  downslanting-eyes: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  eye-misalignment: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fecal-incontinence: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fetal-growth-restriction: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gallstones: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  gi-bleeding: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  heartburn: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypospadias: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  imperforate-anus: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-hypermobility: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  multiple-renal-cysts: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  obesity: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  polyhydramnios: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  purpura: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting

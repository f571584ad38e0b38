# yaml-language-server: $schema=../../schema/disease.json
name: Pompe disease
synonyms: [glycogen storage disease type II, acid maltase deficiency, late-onset Pompe disease, infantile Pompe disease, GSD II]
mondo: MONDO:0009290
icd10cm: [E74.02]
expected: 0.000002
ages: {"<15": 2.5, 15-44: 1, 45-64: 0.9, 65+: 0.3}
usual_ages: {from: 0.1, to: 60}
urgency: routine
course: chronic
risks:
  consanguinity: 12
  family-neuromuscular-disease: 12
  family-early-death: 8
findings:
  cardiomegaly: 0.3
  course-days: 0.03
  course-months: 0.88
  course-weeks: 0.09
  daytime-sleepiness: 0.2
  dysphagia: 0.18
  ecg-lvh: 0.32
  ecg-short-pr: 0.22
  emg-myopathic: 0.68
  emg-myotonic: 0.32
  exercise-intolerance: 0.52
  exertional-dyspnea: 0.42
  failure-to-thrive: 0.2
  fatigue: 0.52
  fatty-muscle-replacement: 0.48
  floppy-infant: 0.3
  gaa-mutation: 0.95
  gait-disturbance: 0.55
  glycogen-accumulation: 0.78
  gowers-maneuver: 0.35
  gradual-onset: 0.6
  hepatomegaly: 0.22
  high-bnp: 0.22
  high-ck: 0.9
  high-ldh: 0.52
  high-transaminases: 0.68
  hypercapnia: 0.25
  hyperlordosis: 0.28
  hyporeflexia: 0.38
  hypotonia: 0.35
  leg-weakness: 0.65
  low-acid-alpha-glucosidase: 0.95
  macroglossia: 0.2
  morning-headache: 0.14
  motor-delay: 0.32
  muscle-atrophy: 0.3
  muscle-weakness: 0.92
  myalgia: 0.3
  neck-weakness: 0.27
  orthopnea: 0.27
  poor-feeding: 0.27
  progressive-course: 0.75
  proximal-weakness: 0.82
  ptosis: 0.1
  recurrent-falls: 0.22
  recurrent-respiratory-infections: 0.28
  respiratory-failure: 0.22
  respiratory-muscle-weakness: 0.55
  restrictive-spirometry: 0.52
  scapular-winging: 0.2
  scoliosis: 0.2
  systolic-anterior-motion: 0.04
  waddling-gait: 0.38
  areflexia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  heart-murmur: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  speech-delay: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tongue-fasciculations: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cranial-nerve-palsy: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dysarthria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hearing-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  respiratory-distress: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting

# yaml-language-server: $schema=../../schema/disease.json
name: Pompe disease
synonyms: [glycogen storage disease type II, acid maltase deficiency, late-onset Pompe disease, infantile Pompe disease, GSD II]
mondo: MONDO:0009290
icd10cm: [E74.02]
prior: 0.000002
ages: {"<15": 2.5, 15-44: 1, 45-64: 0.9, 65+: 0.3}
urgency: routine
course: chronic
risks:
  consanguinity: 12
  family-neuromuscular-disease: 12
  family-early-death: 8
findings:
  low-acid-alpha-glucosidase: 0.95
  gaa-mutation: 0.95
  muscle-weakness: 0.92
  high-ck: 0.9
  course-months: 0.88
  proximal-weakness: 0.82
  glycogen-accumulation: 0.78
  progressive-course: 0.75
  high-transaminases: 0.68
  emg-myopathic: 0.68
  respiratory-muscle-weakness: 0.55
  high-ldh: 0.52
  exercise-intolerance: 0.52
  fatigue: 0.52
  restrictive-spirometry: 0.52
  fatty-muscle-replacement: 0.48
  exertional-dyspnea: 0.42
  waddling-gait: 0.38
  hyporeflexia: 0.38
  gowers-maneuver: 0.35
  hypotonia: 0.35
  motor-delay: 0.32
  ecg-lvh: 0.32
  emg-myotonic: 0.32
  floppy-infant: 0.3
  cardiomegaly: 0.3
  neck-weakness: 0.27
  orthopnea: 0.27
  poor-feeding: 0.27
  hypercapnia: 0.25
  ecg-short-pr: 0.22
  hepatomegaly: 0.22
  scapular-winging: 0.2
  macroglossia: 0.2
  morning-headache: 0.14
  course-weeks: 0.09
  course-days: 0.03

# yaml-language-server: $schema=../../schema/disease.json
name: Arrhythmogenic right ventricular cardiomyopathy
synonyms:
  - ARVC
  - ARVD
  - arrhythmogenic right ventricular dysplasia
  - arrhythmogenic cardiomyopathy
  - Naxos disease
mondo: MONDO:0016587
icd10cm: [I42.8]
expected: 0.000015
ages: {"<15": 0.2, 15-44: 2, 45-64: 1, 65+: 0.3}
usual_ages: {from: 14, to: 62}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
broader: cardiomyopathy
causes:
  ventricular-tachycardia: 0.4
risks:
  athlete: 6
  family-cardiomyopathy: 15
  family-sudden-death: 15
findings:
  bilateral-leg-edema: 0.1
  cardiac-arrest: 0.12
  cardiomegaly: 0.25
  chest-pain: 0.22
  course-days: 0.15
  course-hours: 0.3
  course-months: 0.4
  course-weeks: 0.15
  desmosome-mutation: 0.55
  dizziness: 0.3
  ecg-atrial-fibrillation: 0.1
  ecg-epsilon-wave: 0.28
  ecg-lbbb: 0.25
  ecg-low-voltage: 0.2
  ecg-rbbb: 0.25
  ecg-t-wave-inversion: 0.75
  ecg-ventricular-ectopy: 0.7
  ecg-ventricular-fibrillation: 0.08
  ecg-wide-complex-tachycardia: 0.5
  echo-tricuspid-regurgitation: 0.25
  episodic-course: 0.5
  exertional-dyspnea: 0.25
  exertional-symptoms: 0.4
  exertional-syncope: 0.18
  fatigue: 0.2
  high-bnp: 0.3
  high-troponin: 0.2
  hypotension: 0.15
  jugular-venous-distension: 0.08
  late-gadolinium-enhancement: 0.6
  low-ejection-fraction: 0.22
  marked-tachycardia: 0.35
  palmoplantar-keratoderma: 0.03
  palpitations: 0.65
  presyncope: 0.28
  regional-wall-motion-abnormality: 0.4
  right-atrial-enlargement: 0.25
  right-heart-strain: 0.65
  rv-fibrofatty-change: 0.85
  sudden-onset: 0.4
  sweating: 0.12
  syncope: 0.3
  unobstructed-coronaries: 0.75
  ventricular-outpouching: 0.2

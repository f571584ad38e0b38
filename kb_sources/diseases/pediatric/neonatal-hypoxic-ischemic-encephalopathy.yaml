# yaml-language-server: $schema=../../schema/disease.json
name: Neonatal hypoxic-ischemic encephalopathy
synonyms: [neonatal HIE, perinatal asphyxia, neonatal encephalopathy]
mondo: MONDO:0006663
icd10cm: [P91.6]
prior: 0.000025
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
urgency: emergency
course: acute
risks:
  fetal-distress: 100
  meconium-stained-fluid: 30
  prolonged-labor: 20
  instrumental-delivery: 10
  born-by-cesarean: 4
findings:
  newborn: 0.95
  birth-asphyxia: 0.93
  course-hours: 0.92
  onset-at-birth: 0.88
  acidemia: 0.85
  high-lactate: 0.85
  hypotonia: 0.8
  poor-moro: 0.78
  low-bicarbonate: 0.75
  lethargy: 0.72
  hypoxic-brain-injury: 0.7
  poor-feeding: 0.68
  floppy-infant: 0.58
  seizure: 0.52
  respiratory-failure: 0.52
  high-transaminases: 0.52
  high-ck: 0.52
  eeg-slowing: 0.52
  weak-cry: 0.48
  hyporeflexia: 0.42
  infant-apnea: 0.42
  high-troponin: 0.42
  bradycardia: 0.38
  cyanosis: 0.38
  high-creatinine: 0.38
  basal-ganglia-signal: 0.38
  thalamic-signal: 0.35
  hypotension: 0.32
  oliguria: 0.32
  prolonged-pt: 0.32
  cerebral-edema: 0.3
  eeg-burst-suppression: 0.27
  sluggish-pupils: 0.25
  jitteriness: 0.22
  hypoglycemia: 0.2
  coma: 0.17
  increased-tone: 0.14
  course-days: 0.08

# yaml-language-server: $schema=../../schema/disease.json
name: Neonatal hypoxic-ischemic encephalopathy
synonyms: [neonatal HIE, perinatal asphyxia, neonatal encephalopathy]
mondo: MONDO:0006663
icd10cm: [P91.6]
expected: 0.000025
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0, to: 0.004}
urgency: emergency
course: acute
risks:
  fetal-distress: 100
  meconium-stained-fluid: 30
  prolonged-labor: 20
  instrumental-delivery: 10
  born-by-cesarean: 4
findings:
  acidemia: 0.85
  basal-ganglia-signal: 0.38
  birth-asphyxia: 0.93
  bradycardia: 0.38
  cerebral-edema: 0.3
  coma: 0.17
  course-days: 0.08
  course-hours: 0.92
  cyanosis: 0.38
  eeg-burst-suppression: 0.27
  eeg-slowing: 0.52
  epileptiform-eeg: 0.4
  floppy-infant: 0.58
  high-ck: 0.52
  high-creatinine: 0.38
  high-lactate: 0.85
  high-ldh: 0.55
  high-pitched-cry: 0.12
  high-transaminases: 0.52
  high-troponin: 0.42
  hypocalcemia: 0.2
  hypoglycemia: 0.2
  hyponatremia: 0.22
  hyporeflexia: 0.42
  hypotension: 0.32
  hypotonia: 0.8
  hypoxemia: 0.42
  hypoxic-brain-injury: 0.7
  increased-tone: 0.14
  infant-apnea: 0.42
  jitteriness: 0.22
  lethargy: 0.72
  low-bicarbonate: 0.75
  multiorgan-failure: 0.25
  newborn: 0.95
  nucleated-red-cells: 0.35
  oliguria: 0.32
  onset-at-birth: 0.88
  pallor: 0.3
  poor-feeding: 0.68
  poor-moro: 0.78
  prolonged-pt: 0.32
  pulmonary-hypertension: 0.18
  respiratory-distress: 0.42
  respiratory-failure: 0.52
  restricted-diffusion: 0.5
  seizure: 0.52
  sluggish-pupils: 0.25
  thalamic-signal: 0.35
  thrombocytopenia: 0.25
  weak-cry: 0.48

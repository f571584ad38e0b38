# yaml-language-server: $schema=../../schema/disease.json
name: Brugada syndrome
synonyms:
  - Brugada
  - sudden unexplained nocturnal death syndrome
  - type 1 Brugada pattern
mondo: MONDO:0015263
icd10cm: [I49.8]
expected: 0.000015
ages: {"<15": 0.15, 15-44: 1.6, 45-64: 1.3, 65+: 0.4}
usual_ages: {from: 18, to: 68}
sexes: {male: 6, female: 1}
urgency: urgent
course: relapsing
causes:
  ventricular-fibrillation: 0.15
risks:
  alcohol-binge: 2
  antiarrhythmic-use: 4
  asian-ancestry: 4
  family-sudden-death: 20
findings:
  cardiac-arrest: 0.2
  cardiac-channel-mutation: 0.25
  chest-pain: 0.15
  course-days: 0.15
  course-hours: 0.65
  course-months: 0.15
  course-weeks: 0.05
  dizziness: 0.2
  dyspnea: 0.08
  ecg-atrial-fibrillation: 0.1
  ecg-av-block: 0.15
  ecg-brugada-pattern: 0.95
  ecg-rbbb: 0.5
  ecg-st-elevation: 0.85
  ecg-t-wave-inversion: 0.4
  ecg-torsades: 0.1
  ecg-ventricular-ectopy: 0.12
  ecg-ventricular-fibrillation: 0.18
  ecg-wide-complex-tachycardia: 0.07
  episodic-course: 0.3
  fever: 0.25
  incidental-presentation: 0.3
  palpitations: 0.28
  presyncope: 0.2
  rapid-recovery: 0.3
  seizure: 0.08
  sudden-onset: 0.45
  sweating: 0.08
  symptoms-worse-at-night: 0.18
  syncope: 0.45
  syncope-without-warning: 0.28
  unobstructed-coronaries: 0.75
  urinary-incontinence: 0.05
  ventricular-arrhythmia: 0.3
  ecg-svt: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  tachycardia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting

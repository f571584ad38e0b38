# yaml-language-server: $schema=../../schema/disease.json
name: Catecholaminergic polymorphic ventricular tachycardia
synonyms: [CPVT, familial polymorphic ventricular tachycardia, catecholamine-induced polymorphic ventricular tachycardia]
mondo: MONDO:0017990
icd10cm: [I47.29]
expected: 0.0000005
ages: {"<15": 3, 15-44: 1.2, 45-64: 0.15, 65+: 0.03}
usual_ages: {from: 4, to: 44}
urgency: emergency
course: relapsing
broader: ventricular-tachycardia
causes:
  cardiac-arrest: 0.35
risks:
  family-sudden-death: 15
findings:
  acute-emotional-shock: 0.27
  bradycardia: 0.22
  cardiac-arrest: 0.38
  cardiac-channel-mutation: 0.72
  course-days: 0.08
  course-hours: 0.52
  course-months: 0.35
  course-weeks: 0.05
  dizziness: 0.22
  ecg-bidirectional-vt: 0.6
  ecg-svt: 0.12
  ecg-u-waves: 0.08
  ecg-ventricular-ectopy: 0.7
  ecg-ventricular-fibrillation: 0.32
  ecg-wide-complex-tachycardia: 0.52
  episodic-course: 0.58
  exertional-symptoms: 0.62
  exertional-syncope: 0.7
  known-epilepsy: 0.13
  palpitations: 0.35
  positive-stress-test: 0.55
  rapid-recovery: 0.35
  seizure: 0.25
  submersion: 0.07
  syncope: 0.8
  syncope-without-warning: 0.35
  unobstructed-coronaries: 0.17
  ecg-torsades: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vertigo: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting

# yaml-language-server: $schema=../../schema/disease.json
name: Glossopharyngeal neuralgia
synonyms: [ninth nerve neuralgia, vagoglossopharyngeal neuralgia]
mondo: MONDO:0016372
icd10cm: [G52.1]
expected: 0.0000015
ages: {"<15": 0.01, 15-44: 0.4, 45-64: 1.6, 65+: 2}
usual_ages: {from: 34, to: 82}
urgency: routine
course: relapsing
findings:
  abrupt-offset: 0.3
  anxiety: 0.18
  bradycardia: 0.06
  carbamazepine-use: 0.15
  cough: 0.1
  course-days: 0.05
  course-months: 0.7
  course-weeks: 0.25
  dysphagia: 0.22
  ear-pain: 0.6
  episodic-course: 0.85
  fear-of-eating: 0.25
  globus: 0.12
  hoarseness: 0.06
  jaw-pain: 0.35
  lancinating-facial-pain: 0.3
  mouth-pain: 0.25
  neck-pain: 0.18
  odynophagia: 0.75
  pain-waking-at-night: 0.14
  painful-chewing: 0.35
  seconds-long-pain: 0.8
  severe-ear-pain: 0.25
  severe-pain: 0.7
  severe-sore-throat: 0.45
  sore-throat: 0.9
  sudden-onset: 0.45
  symptoms-with-hot-or-cold-drinks: 0.25
  syncope: 0.06
  triggered-facial-pain: 0.45
  unilateral-throat-pain: 0.9
  weight-loss: 0.18
  jaw-claudication: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  headache: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  poor-feeding: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vocal-cord-paralysis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting

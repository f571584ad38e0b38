# yaml-language-server: $schema=../../schema/disease.json
name: Vasospastic angina
synonyms:
  - Prinzmetal angina
  - variant angina
  - coronary vasospasm
  - coronary artery spasm
mondo: MONDO:0006021
icd10cm: [I20.1]
expected: 0.0001
ages: {"<15": 0.01, 15-44: 0.7, 45-64: 2, 65+: 1.2}
usual_ages: {from: 34, to: 76}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: relapsing
broader: angina-pectoris
risks:
  alcohol-binge: 2
  asian-ancestry: 3
  chemotherapy: 2
  cocaine-use: 8
  cold-exposure: 2
  decongestant-use: 2
  known-migraine: 2
  nitrate-use: 6
  psychosocial-stress: 1.7
  smoking: 2.8
findings:
  anxiety: 0.15
  arm-pain: 0.2
  bradycardia: 0.1
  cardiac-arrest: 0.06
  chest-pain: 0.94
  chest-pain-at-rest: 0.85
  chest-pain-radiating-to-arm-or-jaw: 0.4
  chest-tightness: 0.5
  coronary-spasm: 0.88
  course-days: 0.22
  course-hours: 0.4
  course-months: 0.22
  course-weeks: 0.16
  dizziness: 0.14
  dyspnea: 0.28
  ecg-av-block: 0.07
  ecg-regional-st-elevation: 0.62
  ecg-st-depression: 0.18
  ecg-t-wave-inversion: 0.22
  ecg-ventricular-fibrillation: 0.05
  episodic-course: 0.8
  high-troponin: 0.22
  hypotension: 0.1
  jaw-pain: 0.1
  lasting-minutes: 0.7
  nausea: 0.17
  pain-waking-at-night: 0.42
  palpitations: 0.22
  pressure-chest-pain: 0.62
  presyncope: 0.1
  raynaud-phenomenon: 0.09
  regional-wall-motion-abnormality: 0.17
  relief-with-nitroglycerin: 0.75
  severe-chest-pain: 0.32
  substernal-chest-pain: 0.65
  sudden-chest-pain: 0.42
  sweating: 0.32
  symptoms-resolved: 0.55
  symptoms-worse-at-night: 0.55
  syncope: 0.12
  unobstructed-coronaries: 0.78
  ventricular-arrhythmia: 0.13
  vomiting: 0.07
  worse-in-morning: 0.42
  worse-with-cold: 0.16
  worse-with-stress: 0.2

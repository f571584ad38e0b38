# yaml-language-server: $schema=../../schema/disease.json
name: Local anesthetic systemic toxicity
synonyms: [lidocaine toxicity, bupivacaine toxicity, local anaesthetic toxicity, lidocaine poisoning]
icd10cm: [T41.3X]
expected: 0.0000012
ages: {"<15": 0.8, 15-44: 1.1, 45-64: 1, 65+: 1.1}
usual_ages: {from: 0.3, to: 83}
sexes: {male: 1, female: 1.4}
urgency: emergency
course: acute
causes:
  cardiac-arrest: 0.2
risks:
  pregnancy: 2
  recent-dental-procedure: 5
  recent-surgery: 4
findings:
  acidemia: 0.22
  agitation: 0.27
  altered-mental-status: 0.65
  altered-taste: 0.13
  bradycardia: 0.27
  cardiac-arrest: 0.2
  confusion: 0.27
  course-days: 0.05
  course-hours: 0.95
  dizziness: 0.27
  dysarthria: 0.17
  ecg-wide-qrs: 0.18
  generalized-seizure: 0.52
  high-lactate: 0.2
  hypotension: 0.35
  hypoxemia: 0.25
  lipid-emulsion-response: 0.58
  local-anesthetic-given: 0.95
  myoclonus: 0.22
  perioral-paresthesia: 0.23
  seizure: 0.6
  sudden-onset: 0.8
  symptoms-resolved: 0.48
  tachycardia: 0.32
  tinnitus: 0.17
  tremor: 0.13
  ventricular-arrhythmia: 0.18
  visual-disturbance: 0.1

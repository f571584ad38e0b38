# yaml-language-server: $schema=../../schema/disease.json
name: Aortic dissection
synonyms:
  - acute aortic dissection
  - dissecting aortic aneurysm
  - dissection of the aorta
  - thoracic aortic dissection
icd10cm: [I71.0]
icd9cm: ["441.0"]
urgency: emergency
course: acute
causes:
  acute-mesenteric-ischemia: 0.04
  acute-myocardial-infarction: 0.03
  aortic-regurgitation: 0.35
  cardiac-tamponade: 0.1
  hypertensive-emergency: 0.15
  ischemic-stroke: 0.06
risks:
  family-aneurysm: 6
  family-sudden-death: 3
  heavy-smoking: 1.7
  known-aortic-aneurysm: 25
  known-connective-tissue-disorder: 60
  known-hypertension: 2.1
  known-turner-syndrome: 20
  known-valve-disease: 4
  medication-nonadherence: 3
  pregnancy: 2
  prior-cardiac-surgery: 5
  smoking: 1.4
  stimulant-use: 2.5
  strenuous-exercise: 3
  tall-stature: 2
findings:
  abdominal-pain: 0.2
  acute-distress: 0.5
  aortic-area-murmur: 0.2
  aortic-intimal-flap: 0.985
  asymmetric-pulses-or-pressure: 0.5
  back-pain: 0.5
  bicuspid-aortic-valve: 0.025
  chest-pain: 0.8
  chest-pain-radiating-to-arm-or-jaw: 0.025
  chest-pain-radiating-to-back: 0.5
  chest-wall-deformity: 0.025
  confusion: 0.025
  cool-extremities: 0.025
  cool-foot: 0.025
  course-days: 0.025
  course-hours: 0.985
  dilated-aortic-root: 0.5
  diminished-leg-pulses: 0.2
  distal-paresthesia: 0.025
  dizziness: 0.2
  dyspnea: 0.2
  early-diastolic-murmur: 0.2
  ecg-lvh: 0.2
  ecg-nonspecific-st-t: 0.2
  ecg-st-depression: 0.025
  echo-aortic-regurgitation: 0.2
  elevated-blood-pressure: 0.8
  hemiparesis: 0.025
  high-creatinine: 0.2
  high-d-dimer: 0.8
  high-troponin: 0.025
  hoarseness: 0.025
  horner-syndrome: 0.025
  hypotension: 0.2
  joint-hypermobility: 0.025
  jugular-venous-distension: 0.025
  left-pleural-effusion: 0.2
  left-sternal-border-murmur: 0.2
  leg-weakness: 0.025
  lens-dislocation: 0.025
  leukocytosis: 0.2
  migrating-chest-pain: 0.2
  muffled-heart-sounds: 0.025
  nausea: 0.2
  neck-pain: 0.025
  pain-radiating-to-back: 0.8
  pallor: 0.2
  pericardial-effusion: 0.2
  presyncope: 0.025
  pulsus-paradoxus: 0.025
  severe-abdominal-pain: 0.025
  severe-chest-pain: 0.8
  severe-hypertension: 0.5
  sharp-chest-pain: 0.5
  shock: 0.025
  substernal-chest-pain: 0.5
  sudden-chest-pain: 0.8
  sudden-dyspnea: 0.2
  sudden-onset: 0.8
  sweating: 0.5
  syncope: 0.2
  tachycardia: 0.5
  tachypnea: 0.2
  tall-thin-habitus: 0.025
  tearing-pain: 0.5
  thready-pulse: 0.025
  widened-mediastinum: 0.8

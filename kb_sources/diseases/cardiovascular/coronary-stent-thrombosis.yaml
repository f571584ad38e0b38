# yaml-language-server: $schema=../../schema/disease.json
name: Coronary stent thrombosis
synonyms: [stent thrombosis, very late stent thrombosis, acute stent thrombosis, subacute stent thrombosis]
icd10cm: [T82.867]
expected: 0.000006
ages: {"<15": 0.001, 15-44: 0.25, 45-64: 1.5, 65+: 1.9}
usual_ages: {from: 40, to: 84}
sexes: {male: 3, female: 1}
urgency: emergency
course: acute
causes:
  acute-myocardial-infarction: 0.9
  cardiogenic-shock: 0.18
risks:
  known-diabetes: 2
  medication-nonadherence: 5
  recent-myocardial-infarction: 25
  smoking: 2
findings:
  antiplatelet-use: 0.72
  cardiac-arrest: 0.13
  chest-pain: 0.9
  chest-pain-at-rest: 0.48
  chest-pain-radiating-to-arm-or-jaw: 0.35
  coronary-stenosis: 0.72
  course-days: 0.07
  course-hours: 0.92
  course-weeks: 0.01
  dyspnea: 0.35
  ecg-q-waves: 0.18
  ecg-regional-st-elevation: 0.8
  ecg-ventricular-fibrillation: 0.13
  high-troponin: 0.82
  hypotension: 0.25
  known-coronary-disease: 0.78
  low-ejection-fraction: 0.45
  nausea: 0.2
  occluded-stent: 0.95
  prior-coronary-stent: 0.95
  pulmonary-edema: 0.13
  regional-wall-motion-abnormality: 0.52
  severe-chest-pain: 0.5
  substernal-chest-pain: 0.52
  sudden-chest-pain: 0.6
  sweating: 0.38
  tachycardia: 0.27

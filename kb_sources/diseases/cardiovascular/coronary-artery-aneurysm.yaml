# yaml-language-server: $schema=../../schema/disease.json
name: Coronary artery aneurysm
synonyms: [giant coronary artery aneurysm, coronary artery ectasia, coronary pseudoaneurysm]
icd10cm: [I25.41]
expected: 0.000002
ages: {"<15": 0.15, 15-44: 0.55, 45-64: 1.5, 65+: 1.7}
usual_ages: {from: 24, to: 82}
sexes: {male: 3, female: 1}
urgency: urgent
course: chronic
causes:
  acute-myocardial-infarction: 0.35
risks:
  known-coronary-disease: 4
  known-hyperlipidemia: 1.6
  known-vasculitis: 6
  prior-coronary-stent: 5
  smoking: 1.6
findings:
  calcified-mass: 0.22
  cardiac-mass: 0.12
  cardiomegaly: 0.15
  chest-pain: 0.7
  coronary-aneurysms: 0.95
  coronary-fistula-seen: 0.1
  coronary-stenosis: 0.48
  course-days: 0.2
  course-hours: 0.33
  course-months: 0.3
  course-weeks: 0.14
  dyspnea: 0.42
  ecg-q-waves: 0.15
  ecg-st-elevation: 0.25
  ecg-t-wave-inversion: 0.22
  exertional-chest-pain: 0.27
  high-crp: 0.17
  high-troponin: 0.4
  incidental-presentation: 0.2
  intracardiac-thrombus: 0.2
  low-ejection-fraction: 0.25
  mediastinal-mass: 0.06
  palpitations: 0.15
  pericardial-effusion: 0.12
  regional-wall-motion-abnormality: 0.35
  substernal-chest-pain: 0.38
  sweating: 0.17
  syncope: 0.07

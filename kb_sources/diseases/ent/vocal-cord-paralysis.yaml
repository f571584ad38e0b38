# yaml-language-server: $schema=../../schema/disease.json
name: Vocal cord paralysis
synonyms:
  - vocal fold paralysis
  - recurrent laryngeal nerve palsy
  - vocal cord palsy
  - laryngeal paralysis
  - vocal fold immobility
icd10cm: [J38.0]
expected: 0.000025
ages: {"<15": 0.4, 15-44: 0.5, 45-64: 1.3, 65+: 2.2}
usual_ages: {from: 25, to: 82}
urgency: urgent
course: chronic
causes:
  aspiration-pneumonia: 0.06
risks:
  known-aortic-aneurysm: 4
  known-lung-cancer: 12
  mechanical-ventilation: 6
  neck-radiation: 5
  neck-trauma: 4
  prior-cardiac-surgery: 4
  prior-lung-surgery: 8
  prior-neck-surgery: 25
  prior-thyroid-ablation: 20
  recent-surgery: 4
  recent-viral-illness: 1.6
findings:
  choking-episode: 0.15
  cough: 0.25
  cough-with-swallowing: 0.42
  course-days: 0.16
  course-hours: 0.06
  course-months: 0.42
  course-weeks: 0.36
  dysphagia: 0.38
  dysphagia-liquids: 0.2
  dyspnea: 0.3
  emg-denervation: 0.7
  exertional-dyspnea: 0.24
  fatigue: 0.1
  flattened-flow-volume-loop: 0.2
  globus: 0.18
  goiter: 0.06
  hoarseness: 0.9
  hypophonia: 0.35
  lung-mass: 0.08
  mediastinal-mass: 0.07
  neck-mass: 0.06
  persistent-hoarseness: 0.58
  recurrent-respiratory-infections: 0.07
  respiratory-distress: 0.07
  stridor: 0.15
  sudden-onset: 0.3
  throat-clearing: 0.25
  throat-tightness: 0.08
  vocal-cord-paralysis: 0.95
  weak-cough: 0.42
  weak-cry: 0.04
  weak-voice: 0.72
  weight-loss: 0.1

"""The dashboard's parts. Only this package and the pages know Streamlit and Plotly."""
